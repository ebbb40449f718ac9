package io.pricemill.monitor.console;

import io.pricemill.kit.runtime.Instance;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.monitor.alerts.AlertBook;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.Runs;
import jakarta.servlet.http.HttpServletRequest;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Set;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Serves the overview. It has no login, so it answers only where the monitor listens on loopback. */
@RestController
class Console {
    private static final int ALERTS_SHOWN = 20;
    private static final Set<String> LOCAL_NAMES = Set.of("127.0.0.1", "localhost", "[::1]");

    private final LiveSettings settings;
    private final Instance instance;
    private final Runs runs;
    private final AlertBook alerts;

    Console(LiveSettings settings, Instance instance, Runs runs, AlertBook alerts) {
        this.settings = settings;
        this.instance = instance;
        this.runs = runs;
        this.alerts = alerts;
    }

    @GetMapping(path = "/", produces = "text/html;charset=UTF-8")
    ResponseEntity<String> overview(HttpServletRequest request) {
        InetSocketAddress endpoint = instance.endpoint();
        // The name is checked too: a web page can point its own name at 127.0.0.1.
        if (endpoint == null
                || !endpoint.getAddress().isLoopbackAddress()
                || !LOCAL_NAMES.contains(request.getServerName())) {
            return ResponseEntity.notFound().build();
        }
        List<Run> newest = runs.newestOf(settings.current().shopIds());
        return ResponseEntity.ok()
                .header("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:")
                .body(OverviewPage.of(
                        settings.current().site().title(), newest, alerts.after(alerts.lastNumber() - ALERTS_SHOWN)));
    }
}
