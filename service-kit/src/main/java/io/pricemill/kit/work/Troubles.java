package io.pricemill.kit.work;

import io.pricemill.model.Heartbeat;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/** What is going wrong in this service. Heartbeats carry it to the monitor, which alerts. */
public final class Troubles {
    /** A restart of the broker or the database should not wake anyone. */
    private static final Duration GRACE = Duration.ofSeconds(30);

    private record Entry(String problem, Instant reportFrom) {}

    private final Map<String, Entry> byTask = new ConcurrentSkipListMap<>();
    private final Clock clock;

    public Troubles(Clock clock) {
        this.clock = clock;
    }

    /** Notes a failure that may pass by itself. */
    public void failing(String task, Throwable failure) {
        var entry = new Entry(Failures.describe(failure), clock.instant().plus(GRACE));
        byTask.merge(task, entry, (first, latest) -> new Entry(latest.problem(), first.reportFrom()));
    }

    /** Notes a trouble to be reported at once. */
    public void report(String task, String problem) {
        byTask.put(task, new Entry(problem, Instant.MIN));
    }

    public void clear(String task) {
        byTask.remove(task);
    }

    public List<Heartbeat.Trouble> current() {
        Instant now = clock.instant();
        return byTask.entrySet().stream()
                .filter(entry -> !entry.getValue().reportFrom().isAfter(now))
                .map(entry ->
                        new Heartbeat.Trouble(entry.getKey(), entry.getValue().problem()))
                .toList();
    }
}
