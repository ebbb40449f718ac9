package io.pricemill.validator.gate;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.settings.GateSettings;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.RunReport;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides whether a run looks sound. */
public final class Gate {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    private Gate() {}

    /** Every rule that the run breaks; none means that it is released. */
    public static List<HoldReason> reasonsToHold(RunReport run, GateSettings limits) {
        return Stream.of(tooFewListings(run, limits)).flatMap(Optional::stream).toList();
    }

    /** The count for the next run to reach. A cut-off run lowers it only if the operator accepted that run. */
    public static int nextBaseline(RunReport run, boolean accepted) {
        Integer baseline = run.baseline();
        if (run.cutOff() == null || accepted || baseline == null) {
            return run.count();
        }
        return Math.max(baseline, run.count());
    }

    private static Optional<HoldReason> tooFewListings(RunReport run, GateSettings limits) {
        BigDecimal count = BigDecimal.valueOf(run.count());
        BigDecimal baseline = BigDecimal.valueOf(requireNonNullElse(run.baseline(), 0));
        BigDecimal needed = baseline.multiply(limits.minRatio())
                .setScale(0, RoundingMode.CEILING)
                .max(BigDecimal.ONE);
        if (count.compareTo(needed) >= 0) {
            return Optional.empty();
        }
        if (baseline.signum() == 0) {
            return Optional.of(new HoldReason("count", count, needed, "0 listings have a usable price"));
        }
        // Rounded down, so that a held run never seems to have reached the limit.
        BigDecimal share = count.multiply(HUNDRED).divide(baseline, 1, RoundingMode.DOWN);
        String text = "%s %s, %s%% of the %s last released; the gate needs %s%%"
                .formatted(
                        count,
                        run.count() == 1 ? "listing" : "listings",
                        plain(share),
                        baseline,
                        plain(limits.minRatio().multiply(HUNDRED)));
        return Optional.of(new HoldReason("count", count, needed, text));
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
