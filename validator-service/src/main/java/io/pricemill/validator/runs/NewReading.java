package io.pricemill.validator.runs;

import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.Acceptance;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.pages.RawRecord.RunEnd;
import io.pricemill.validator.gate.Baselines;
import io.pricemill.validator.gate.Gate;
import io.pricemill.validator.gate.PastRelease;
import io.pricemill.validator.release.ReadPage;
import io.pricemill.validator.release.Survey;
import io.pricemill.validator.timeline.Ledger;
import io.pricemill.validator.timeline.Observation;
import io.pricemill.validator.timeline.Timeline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run read again, and put to the gate as of its own time: against the releases before it, and none after.
 *
 * @param found all that it saw and missed, whatever was released before
 * @param reasons the rules that it breaks
 */
record NewReading(List<ReadPage> pages, Survey survey, OfferChanges found, RunReport report, List<HoldReason> reasons) {
    /** Throws an {@link OperatorException} if there is still nothing to judge. */
    static NewReading of(RereadRun run, ShopLog events, Released released, ShopSettings shop) {
        RunEnd end = run.end();
        var before = new Timeline();
        events.forEachRelease(release -> {
            if (release.run() < end.run()) {
                before.take(release);
            }
        });
        List<PastRelease> earlier = released.gate().releases(shop.id()).stream()
                .filter(release -> release.run() < end.run())
                .toList();
        List<ReadPage> pages = released.revisions().believable(shop.id(), end.run(), run.pages());
        var survey = new Survey(pages, before.known(), shop.currency());
        var report = new RunReport(
                end.finishedAt(), survey.count(), Gate.baselineAfter(earlier), end.cutOff(), survey.notes());
        if (end.cutOff() != null && report.count() == 0) {
            throw new OperatorException("it was cut off before any listing that can be read: " + end.cutOff());
        }
        var baselines = new Baselines(earlier, end.finishedAt());
        return new NewReading(
                run.pages(),
                survey,
                before.inFull(survey.changes(end.cutOff() == null)),
                report,
                Gate.reasonsToHold(report, survey.overlap(), baselines, shop.gate()));
    }

    /** What releasing it would waive; null if it passes. */
    @Nullable
    Acceptance acceptance() {
        return reasons.isEmpty() ? null : new Acceptance(reasons, null);
    }

    Observation asObservationOf(long run) {
        var ledger = new Ledger();
        ledger.add(found);
        return ledger.close(run, report);
    }
}
