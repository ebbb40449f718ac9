package io.pricemill.validator.gate;

import io.pricemill.kit.settings.GateSettings;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.RunReport;
import io.pricemill.validator.release.Overlap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides whether a run looks sound. */
public final class Gate {
    private Gate() {}

    /** Every rule that the run breaks; none means that it is released. */
    public static List<HoldReason> reasonsToHold(
            RunReport run, Overlap offers, Baselines baselines, GateSettings limits) {
        return Stream.of(
                        CountRules.tooFew(run, limits),
                        CountRules.eroded(run, baselines, limits),
                        IdRule.check(run, offers, baselines, limits),
                        CurrencyRule.check(offers, baselines, limits),
                        PriceRule.check(offers, baselines, limits.priceMove()))
                .flatMap(Optional::stream)
                .toList();
    }

    /** What the run's report alone shows to be wrong. */
    public static List<HoldReason> reasonsToHold(RunReport run, GateSettings limits) {
        return CountRules.tooFew(run, limits).stream().toList();
    }

    /** The count for the next run to reach. A cut-off run lowers it only if the operator accepted that run. */
    public static int nextBaseline(RunReport run, boolean accepted) {
        return nextBaseline(run.baseline(), run.count(), run.cutOff() == null || accepted);
    }

    /** The count for the run after these releases, oldest first, to reach; null if there are none. */
    public static @Nullable Integer baselineAfter(List<PastRelease> releases) {
        Integer baseline = null;
        for (PastRelease release : releases) {
            baseline = nextBaseline(baseline, release.count(), release.complete() || release.accepted());
        }
        return baseline;
    }

    private static int nextBaseline(@Nullable Integer baseline, int count, boolean mayLower) {
        return mayLower || baseline == null ? count : Math.max(baseline, count);
    }
}
