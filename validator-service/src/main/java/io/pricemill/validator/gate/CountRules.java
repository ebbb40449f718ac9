package io.pricemill.validator.gate;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.settings.GateSettings;
import io.pricemill.model.Plural;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.RunReport;
import java.math.BigDecimal;
import java.util.Optional;

/** Holds a run that has lost too many listings, at once or over a week. */
final class CountRules {
    private CountRules() {}

    static Optional<HoldReason> tooFew(RunReport run, GateSettings limits) {
        int baseline = requireNonNullElse(run.baseline(), 0);
        int needed = Math.max(1, Shares.atLeast(limits.minRatio(), baseline));
        if (run.count() >= needed) {
            return Optional.empty();
        }
        String text = baseline == 0
                ? "0 listings have a usable price"
                : shortfall(run.count(), baseline, "last released", limits.minRatio());
        return Optional.of(Rule.COUNT.broken(run.count(), needed, text));
    }

    static Optional<HoldReason> eroded(RunReport run, Baselines baselines, GateSettings limits) {
        int peak = baselines.peak();
        int needed = Shares.atLeast(limits.peakRatio(), peak);
        boolean saidAlready = peak <= requireNonNullElse(run.baseline(), 0)
                && tooFew(run, limits).isPresent();
        if (run.count() >= needed || saidAlready) {
            return Optional.empty();
        }
        String when = "that were the most released in %s days".formatted(Baselines.PEAK_WINDOW.toDays());
        String text = "losses add up: " + shortfall(run.count(), peak, when, limits.peakRatio());
        return Optional.of(Rule.EROSION.broken(run.count(), needed, text));
    }

    private static String shortfall(int count, int before, String when, BigDecimal ratio) {
        String listings = Plural.of(count, "listing");
        return "%s, %s of the %s %s; the gate needs %s"
                .formatted(listings, Shares.percent(count, before), before, when, Shares.percent(ratio));
    }
}
