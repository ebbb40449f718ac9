package io.pricemill.validator.gate;

import io.pricemill.kit.settings.GateSettings;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.Streak;
import io.pricemill.validator.release.Overlap;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Counts the held runs in a row that agree with each other, for {@code gate.accept-after}. */
public final class Streaks {
    private Streaks() {}

    /** A streak of this held run alone, unless it is empty or cut off: those say nothing of what the shop has. */
    public static Optional<Streak> startedBy(RunReport run, int needed) {
        return run.count() > 0 && run.cutOff() == null
                ? Optional.of(new Streak(1, run.count(), run.count(), needed))
                : Optional.empty();
    }

    /**
     * The streak that ends with a held run which follows another. They agree if it would have passed had the other
     * been accepted, and all counts of the streak are close, so that a shop that is still sliding or recovering has none.
     *
     * @param offers the run's, set against what accepting the one {@code before} would have released
     */
    public static Optional<Streak> after(Hold before, RunReport run, Overlap offers, GateSettings limits, int needed) {
        Optional<Streak> earlier = Optional.ofNullable(before.streak()).or(() -> startedBy(before.report(), needed));
        return startedBy(run, needed)
                .map(alone -> earlier.map(streak -> joined(streak, alone))
                        .filter(streak -> isSteady(streak, limits) && wouldPass(before, run, offers, limits))
                        .orElse(alone));
    }

    private static Streak joined(Streak earlier, Streak later) {
        return new Streak(
                earlier.runs() + later.runs(),
                Math.min(earlier.lowest(), later.lowest()),
                Math.max(earlier.highest(), later.highest()),
                later.needed());
    }

    private static boolean isSteady(Streak streak, GateSettings limits) {
        BigDecimal ratio = limits.minRatio().max(GateSettings.DEFAULTS.minRatio());
        return streak.lowest() >= Shares.atLeast(ratio, streak.highest());
    }

    private static boolean wouldPass(Hold before, RunReport run, Overlap offers, GateSettings limits) {
        var accepted = PastRelease.of(before.run(), before.report(), true, before.reasons());
        var measured = new RunReport(run.finishedAt(), run.count(), accepted.count(), run.cutOff(), run.notes());
        var baselines = new Baselines(List.of(accepted), run.finishedAt());
        return Gate.reasonsToHold(measured, offers, baselines, limits).isEmpty();
    }
}
