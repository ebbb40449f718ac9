package io.pricemill.matching;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * How much of what an offer holds.
 *
 * @param family equal for offers whose titles differ at most in size, pack count or capacity
 * @param label the size, pack count and capacity as a shopper reads them, such as {@code 6 × 2 l}; null if unstated
 * @param content what the price buys in all, for a unit price; null if unstated
 */
public record Sizing(
        long family, @Nullable String label, @Nullable Content content) {
    /** An amount of {@code ml}, {@code g}, {@code GB} or {@code piece}. */
    public record Content(BigDecimal amount, String unit) {}
}
