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
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** The last heartbeat of each instance that is alive. */
@Component
public class HeartbeatBoard {
    private record Sender(Service service, String instance) {}

    record Heard(Heartbeat heartbeat, Instant at, Instant silentAt) {}

    private final Map<Sender, Heard> latest = new ConcurrentHashMap<>();
    private final Map<Sender, Heard> unmirrored = new ConcurrentHashMap<>();
    private final Clock clock;
    private final Duration silence;

    HeartbeatBoard(Clock clock, Settings settings) {
        this.clock = clock;
        this.silence = settings.alerts().silence();
    }

    public void heard(Heartbeat heartbeat) {
        var sender = new Sender(heartbeat.service(), heartbeat.instance());
        Instant now = clock.instant();
        var heard = new Heard(heartbeat, now, now.plus(silence));
        // One that says farewell gets the usual time to come back, so that a restart alerts nobody.
        if (!heartbeat.farewell()) {
            latest.put(sender, heard);
        }
        unmirrored.put(sender, heard);
    }

    /** Hands over each instance's newest heartbeat since the last call. If the mirror throws, they are kept. */
    void mirrorTo(Consumer<List<Heard>> mirror) {
        Map<Sender, Heard> news = Map.copyOf(unmirrored);
        mirror.accept(List.copyOf(news.values()));
        news.forEach(unmirrored::remove);
    }

    public List<Heartbeat> alive() {
        Instant oldest = clock.instant().minus(silence);
        latest.values().removeIf(heard -> heard.at().isBefore(oldest));
        return latest.values().stream().map(Heard::heartbeat).toList();
    }

    /** Whether no instance at all has been heard for this long. */
    boolean isQuietFor(Duration time) {
        Instant oldest = clock.instant().minus(time);
        return latest.values().stream().allMatch(heard -> heard.at().isBefore(oldest));
    }

    public Optional<Heartbeat.Progress> progressOf(long run) {
        return alive().stream()
                .flatMap(heartbeat -> heartbeat.crawls().stream())
                .filter(crawl -> crawl.run() == run)
                .findFirst();
    }
}
