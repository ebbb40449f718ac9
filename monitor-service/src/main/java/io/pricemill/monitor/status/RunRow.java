package io.pricemill.monitor.status;

import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.monitor.runs.Run;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A run, under the names that {@code export runs} uses.
 *
 * @param outcome {@code pending} while it is open
 */
public record RunRow(
        String shop,
        long run,
        Cause cause,
        Instant requestedAt,
        @Nullable Instant startedAt,
        @Nullable Instant finishedAt,
        String outcome,
        @Nullable Integer count,
        @Nullable Integer baseline,
        @Nullable String reason,
        boolean dismissed) {

    public boolean wasHeld() {
        return outcome.equals(Outcome.HELD.code());
    }

    static RunRow of(Run run) {
        return new RunRow(
                run.shop(),
                run.number(),
                run.cause(),
                run.requestedAt(),
                run.startedAt(),
                run.finishedAt(),
                run.status(),
                run.count(),
                run.baseline(),
                run.reason(),
                run.dismissed());
    }
}
