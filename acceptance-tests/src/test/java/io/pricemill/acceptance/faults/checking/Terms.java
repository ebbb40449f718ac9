package io.pricemill.acceptance.faults.checking;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What history keeps of an offer. Amounts are equal whatever their trailing zeros.
 */
public record Terms(BigDecimal price, @Nullable BigDecimal listPrice, String currency, String availability) {
    private static final String MISSING = "missing";

    public Terms {
        price = price.stripTrailingZeros();
        listPrice = listPrice == null ? null : listPrice.stripTrailingZeros();
    }

    Terms asMissing() {
        return new Terms(price, listPrice, currency, MISSING);
    }

    boolean isMissing() {
        return availability.equals(MISSING);
    }
}
