package io.pricemill.validator.gate;

import io.pricemill.kit.settings.GateSettings;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.Streak;
import io.pricemill.validator.release.KnownOffer;
import io.pricemill.validator.release.ReadPage;
import io.pricemill.validator.release.Survey;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Puts one shop's runs through the real survey and gate, twelve hours apart, and keeps what is released in memory. */
final class GatedShop {
    private final GateSettings limits;
    private final List<PastRelease> releases = new ArrayList<>();
    private List<KnownOffer> known = List.of();
    private Integer baseline;
    private Instant now = Instant.parse("2026-01-01T04:00:00Z");
    private long run;
    private Survey heldSurvey;
    private Hold hold;

    GatedShop(GateSettings limits) {
        this.limits = limits;
    }

    static GatedShop having(Shelf shelf) {
        return having(shelf, GateSettings.DEFAULTS);
    }

    static GatedShop having(Shelf shelf, GateSettings limits) {
        var shop = new GatedShop(limits);
        shop.judge(shelf.pages(), null);
        return shop;
    }

    /** The codes of the rules that a complete run breaks. */
    List<String> shows(Shelf shelf) {
        return shows(shelf.pages(), null);
    }

    List<String> shows(List<ReadPage> pages, String cutOff) {
        return judge(pages, cutOff).stream().map(HoldReason::rule).toList();
    }

    List<HoldReason> judge(List<ReadPage> pages, String cutOff) {
        run++;
        idle(Duration.ofHours(12));
        var survey = new Survey(pages, known, null);
        var report = new RunReport(now, survey.count(), baseline, cutOff, List.of());
        List<HoldReason> reasons = Gate.reasonsToHold(report, survey.overlap(), new Baselines(releases, now), limits);
        if (reasons.isEmpty()) {
            release(survey, report, reasons);
        } else {
            hold = new Hold(run, report, reasons, streakOf(survey, report));
            heldSurvey = survey;
        }
        return reasons;
    }

    void accept() {
        release(heldSurvey, hold.report(), hold.reasons());
    }

    void idle(Duration time) {
        now = now.plus(time);
    }

    /** How many agreeing runs end with the held one. */
    int streak() {
        return hold.streak() == null ? 0 : hold.streak().runs();
    }

    private Streak streakOf(Survey survey, RunReport report) {
        if (hold == null) {
            return Streaks.startedBy(report, 0).orElse(null);
        }
        Survey againstHeld = survey.against(heldSurvey.onceReleased(hold.run(), true));
        return Streaks.after(hold, report, againstHeld.overlap(), limits, 0).orElse(null);
    }

    private void release(Survey survey, RunReport report, List<HoldReason> waived) {
        boolean accepted = !waived.isEmpty();
        known = survey.onceReleased(run, report.cutOff() == null);
        baseline = Gate.nextBaseline(report, accepted);
        releases.add(PastRelease.of(run, report, accepted, waived));
        hold = null;
    }
}
