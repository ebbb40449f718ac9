package io.pricemill.model.offers;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How much an offer holds.
 *
 * @param label as a shopper reads it, such as {@code 6 × 2 l}
 * @param amount what the price buys in all; null, like {@code unit}, if that is not known
 * @param unit {@code ml}, {@code g}, {@code GB} or {@code piece}
 */
public record Size(
        String label, @Nullable BigDecimal amount, @Nullable String unit) {

    /** Shops round when they convert: 3.4 fl oz is 100.55 ml. */
    private static final double ROUNDING = 0.03;

    /** Whether this is the other size, perhaps in other units. Two of 50 ml are not one of 100 ml. */
    public boolean isAbout(Size other) {
        if (amount == null || other.amount == null) {
            return label.equals(other.label);
        }
        double gap = amount.subtract(other.amount).abs().doubleValue();
        return Objects.equals(unit, other.unit)
                && pack().equals(other.pack())
                && gap <= ROUNDING * amount.doubleValue();
    }

    private String pack() {
        return label.substring(0, label.indexOf('×') + 1);
    }

    /** The size that most of these state; on a tie, the first label in the alphabet. */
    public static Optional<Size> commonest(Collection<Size> sizes) {
        Map<String, Integer> votes = new HashMap<>();
        sizes.forEach(size -> votes.merge(size.label, 1, Integer::sum));
        Size best = null;
        int most = 0;
        for (Size size : sizes) {
            int count = votes.getOrDefault(size.label, 0);
            if (best == null || count > most || (count == most && size.label.compareTo(best.label) < 0)) {
                best = size;
                most = count;
            }
        }
        return Optional.ofNullable(best);
    }
}
