package io.pricemill.model.offers;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A price for a standard quantity, in the offer's currency.
 *
 * @param per {@code 100 ml}, {@code 100 g}, {@code GB} or {@code piece}
 */
public record UnitPrice(BigDecimal amount, String per) {
    private static final Set<String> BY_THE_HUNDRED = Set.of("ml", "g");
    private static final MathContext FEWEST_DIGITS = new MathContext(2, RoundingMode.HALF_UP);

    /** Has the price's own decimals, and more where it would otherwise have under two significant digits. */
    public static Optional<UnitPrice> of(BigDecimal price, @Nullable Size size) {
        if (size == null
                || size.amount() == null
                || size.unit() == null
                || size.amount().signum() <= 0) {
            return Optional.empty();
        }
        boolean hundred = BY_THE_HUNDRED.contains(size.unit());
        BigDecimal units = hundred ? size.amount().movePointLeft(2) : size.amount();
        int needed = price.divide(units, FEWEST_DIGITS).stripTrailingZeros().scale();
        BigDecimal amount = price.divide(units, Math.max(price.scale(), needed), RoundingMode.HALF_UP);
        return Optional.of(new UnitPrice(amount, hundred ? "100 " + size.unit() : size.unit()));
    }
}
