package io.pricemill.monitor.watch;

import io.pricemill.kit.settings.Settings;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/** The last heartbeat of each instance that is alive. */
@Component
public class HeartbeatBoard {
    private record Sender(Service service, String instance) {}

    private record Heard(Heartbeat heartbeat, Instant at) {}

    private final Map<Sender, Heard> latest = new ConcurrentHashMap<>();
    private final Clock clock;
    private final Duration silence;

    HeartbeatBoard(Clock clock, Settings settings) {
        this.clock = clock;
        this.silence = settings.alerts().silence();
    }

    public void heard(Heartbeat heartbeat) {
        latest.put(new Sender(heartbeat.service(), heartbeat.instance()), new Heard(heartbeat, clock.instant()));
    }

    public List<Heartbeat> alive() {
        Instant oldest = clock.instant().minus(silence);
        latest.values().removeIf(heard -> heard.at().isBefore(oldest));
        return latest.values().stream().map(Heard::heartbeat).toList();
    }

    public Optional<Heartbeat.Progress> progressOf(long run) {
        return alive().stream()
                .flatMap(heartbeat -> heartbeat.crawls().stream())
                .filter(crawl -> crawl.run() == run)
                .findFirst();
    }
}
