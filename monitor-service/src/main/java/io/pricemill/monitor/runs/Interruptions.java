package io.pricemill.monitor.runs;

import io.pricemill.model.events.MonitorEvent.Outcome;
import java.time.Duration;
import java.util.List;

/** How many of a shop's runs were interrupted in a row. A crawl that kills its collector must not be repeated for ever. */
public record Interruptions(int count) {
    static final int MOST = 5;

    private static final List<Duration> WAITS =
            List.of(Duration.ZERO, Duration.ofMinutes(1), Duration.ofMinutes(5), Duration.ofMinutes(15));

    /** Counts back from the newest of these runs, which come newest first. */
    public static Interruptions endingWith(List<Run> runs) {
        return new Interruptions((int) runs.stream()
                .takeWhile(run -> run.outcome() == Outcome.INTERRUPTED)
                .count());
    }

    public Duration waitBeforeRetry() {
        return WAITS.get(Math.min(Math.max(count - 1, 0), WAITS.size() - 1));
    }
}
