package io.pricemill.monitor.watch;

import static java.util.stream.Collectors.toSet;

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
import java.util.Set;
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

    /** A run that was open when Kafka lost records waits only for the services to reconnect and resend. */
    private static final Duration AFTER_A_LOSS = Duration.ofSeconds(20);

    private final Clock clock;
    private final HeartbeatBoard board;
    private final PagesInTransit transit;
    private final Runs runs;
    private final RunTracker tracker;
    /** When each overdue run was found to have nothing left on its way. */
    private final Map<Long, Instant> missedAt = new HashMap<>();

    private Set<Long> openAtLoss = Set.of();
    private long losses;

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
        return Duration.ofSeconds(5);
    }

    @Override
    public synchronized void run() throws InterruptedException {
        Instant now = clock.instant();
        boolean validatorIsAlive =
                board.alive().stream().anyMatch(heartbeat -> heartbeat.service() == Service.VALIDATOR);
        List<Run> open = runs.open();
        noteLoss(open);
        List<Long> overdue = open.stream()
                .filter(run -> isOverdue(run, now))
                .map(Run::number)
                .toList();
        if (overdue.isEmpty() || !validatorIsAlive || transit.any()) {
            missedAt.clear();
            return;
        }
        missedAt.keySet().retainAll(overdue);
        for (long run : overdue) {
            Duration patience = openAtLoss.contains(run) ? AFTER_A_LOSS : LAST_CHANCE;
            if (now.isAfter(missedAt.computeIfAbsent(run, first -> now).plus(patience))) {
                tracker.interrupted(run, "its pages never reached the validator");
            }
        }
    }

    private void noteLoss(List<Run> open) {
        long known = transit.losses();
        if (known != losses) {
            losses = known;
            openAtLoss = open.stream().map(Run::number).collect(toSet());
            missedAt.clear();
        }
    }

    private boolean isOverdue(Run run, Instant now) {
        Instant crawledAt = run.crawledAt();
        return crawledAt != null && (openAtLoss.contains(run.number()) || now.isAfter(crawledAt.plus(VERDICT_WAIT)));
    }
}
