package io.pricemill.matching.index;

import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An offer's price, as it is compared.
 *
 * @param logarithm not a number unless the amount is positive
 */
record Price(@Nullable BigDecimal amount, @Nullable String currency, double logarithm) {
    static Price of(@Nullable BigDecimal amount, @Nullable String currency) {
        double logarithm = amount == null || amount.signum() <= 0 ? Double.NaN : Math.log(amount.doubleValue());
        return new Price(amount, currency, logarithm);
    }

    double gapTo(Price other) {
        return Objects.equals(currency, other.currency) ? Math.abs(logarithm - other.logarithm) : Double.NaN;
    }
}
