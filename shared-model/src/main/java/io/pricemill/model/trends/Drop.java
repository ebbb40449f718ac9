package io.pricemill.model.trends;

import io.pricemill.model.Coded;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;

/**
 * A price that is lower than the one just before it. All amounts are in the offer's own currency.
 *
 * @param reference the lowest price of the 30 days before, or of as many of them as are known
 */
public record Drop(Instant at, BigDecimal price, BigDecimal previous, BigDecimal reference, Kind kind) {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /** What a drop is worth. */
    public enum Kind implements Coded {
        /** Below every price of the 30 days before. */
        REAL,
        /** Below every known price, but fewer than 30 days are known. */
        SHORT_HISTORY,
        /** It was as low or lower within the 30 days, so it was raised before it was cut. */
        RAISED_FIRST
    }

    /** The saving on the reference in per cent, rounded down to one decimal. Not positive if it was raised first. */
    public BigDecimal percent() {
        return reference.subtract(price).multiply(HUNDRED).divide(reference, 1, RoundingMode.DOWN);
    }
}
