package io.pricemill.model.money;

import io.pricemill.model.Coded;
import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * An exchange rate into the site's currency.
 *
 * @param worth what one unit of the other currency is worth
 * @param date the day that it is for; null if the configuration gives none
 */
public record Rate(BigDecimal worth, @Nullable LocalDate date, Source source) {
    /** Where a rate comes from. */
    public enum Source implements Coded {
        ECB,
        CONFIGURATION
    }
}
