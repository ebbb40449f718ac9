package io.pricemill.validator.gate;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Exact arithmetic on shares of a count, and their words. */
final class Shares {
    private Shares() {}

    /** The fewest that make up this share of the whole. */
    static int atLeast(BigDecimal share, int whole) {
        return of(share, whole, RoundingMode.CEILING);
    }

    /** The most that stay within this share of the whole. */
    static int atMost(BigDecimal share, int whole) {
        return of(share, whole, RoundingMode.FLOOR);
    }

    /** Rounded down, so that a held run never seems to have reached the limit. */
    static String percent(int part, int whole) {
        return percent(BigDecimal.valueOf(part).divide(BigDecimal.valueOf(whole), 3, RoundingMode.DOWN));
    }

    static String percent(BigDecimal share) {
        return plain(share.movePointRight(2)) + "%";
    }

    static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    private static int of(BigDecimal share, int whole, RoundingMode rounding) {
        return share.multiply(BigDecimal.valueOf(whole)).setScale(0, rounding).intValueExact();
    }
}
