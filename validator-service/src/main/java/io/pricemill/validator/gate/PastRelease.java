package io.pricemill.validator.gate;

import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.RunReport;
import java.time.Instant;
import java.util.List;

/**
 * What the gate remembers of a released run.
 *
 * @param waived the rules that it broke, if it was accepted
 */
public record PastRelease(
        long run, Instant finishedAt, int count, boolean complete, boolean accepted, List<HoldReason> waived) {

    public static PastRelease of(long run, RunReport report, boolean accepted, List<HoldReason> waived) {
        return new PastRelease(run, report.finishedAt(), report.count(), report.cutOff() == null, accepted, waived);
    }
}
