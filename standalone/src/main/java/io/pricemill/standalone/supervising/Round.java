package io.pricemill.standalone.supervising;

import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.monitor.runs.Run;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/**
 * One crawl of every shop. A run that was waiting when the round began, or that replaces an interrupted one, is that
 * crawl; one that had started before is finished first, and followed by another.
 */
public record Round(Instant began, Clock clock) {

    public static Round beginning(Clock clock) {
        // The database keeps microseconds.
        return new Round(clock.instant().truncatedTo(ChronoUnit.MILLIS), clock);
    }

    boolean isFinishedBy(Run run) {
        return run.isSettled() && belongs(run);
    }

    boolean needsAnotherAfter(Run run) {
        return run.isSettled() && !belongs(run);
    }

    private boolean belongs(Run run) {
        Instant started = run.startedAt();
        // A start in the future is an old run, from before the machine's clock was corrected.
        return started != null
                && !started.isBefore(began)
                && started.isBefore(clock.instant().plusSeconds(1))
                && run.outcome() != Outcome.INTERRUPTED;
    }
}
