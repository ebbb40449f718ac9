package io.pricemill.monitor.watch;

import io.pricemill.kit.work.Task;
import io.pricemill.model.Service;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.RunTracker;
import io.pricemill.monitor.runs.Runs;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/**
 * Raw pages live on Kafka alone, so a run's last record can be lost. A run is replaced only once the validator has read
 * all that there is, and still gives no verdict: one that is absent or busy is waited for.
 */
@Component
public class LostRuns implements Task {
    /** The validator reads pages as they come, so a verdict follows a crawl within seconds. */
    private static final Duration VERDICT_WAIT = Duration.ofMinutes(15);

    /** Time for a verdict that was just made to leave the validator's outbox. */
    private static final Duration LAST_CHANCE = Duration.ofMinutes(1);

    private final Clock clock;
    private final HeartbeatBoard board;
    private final PagesInTransit transit;
    private final Runs runs;
    private final RunTracker tracker;
    /** When each overdue run was found to have nothing left on its way. */
    private final Map<Long, Instant> missedAt = new HashMap<>();

    LostRuns(Clock clock, HeartbeatBoard board, PagesInTransit transit, Runs runs, RunTracker tracker) {
        this.clock = clock;
        this.board = board;
        this.transit = transit;
        this.runs = runs;
        this.tracker = tracker;
    }

    @Override
    public String name() {
        return "looking for lost runs";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(20);
    }

    @Override
    public synchronized void run() throws InterruptedException {
        Instant now = clock.instant();
        boolean validatorIsAlive =
                board.alive().stream().anyMatch(heartbeat -> heartbeat.service() == Service.VALIDATOR);
        List<Long> overdue = runs.open().stream()
                .filter(run ->
                        run.crawledAt() != null && now.isAfter(run.crawledAt().plus(VERDICT_WAIT)))
                .map(Run::number)
                .toList();
        if (overdue.isEmpty() || !validatorIsAlive || transit.any()) {
            missedAt.clear();
            return;
        }
        missedAt.keySet().retainAll(overdue);
        for (long run : overdue) {
            if (now.isAfter(missedAt.computeIfAbsent(run, first -> now).plus(LAST_CHANCE))) {
                tracker.interrupted(run, "its pages never reached the validator");
            }
        }
    }
}
