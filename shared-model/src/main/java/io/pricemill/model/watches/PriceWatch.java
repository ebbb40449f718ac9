package io.pricemill.model.watches;

import io.pricemill.model.Coded;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Some offers, and what should alert about them.
 *
 * @param name what alerts call it
 * @param text a product's id, a brand, or the words of a search
 * @param drop the least fall that alerts, in per cent
 * @param id null for a watch of the configuration
 */
public record PriceWatch(
        String name,
        Subject subject,
        String text,
        @Nullable Target target,
        @Nullable BigDecimal drop,
        boolean recordLow,
        boolean restock,
        @Nullable String id) {

    /** One of the configuration. */
    public PriceWatch(
            String name,
            Subject subject,
            String text,
            @Nullable Target target,
            @Nullable BigDecimal drop,
            boolean recordLow,
            boolean restock) {
        this(name, subject, text, target, drop, recordLow, restock, null);
    }

    public PriceWatch storedAs(String newId) {
        return new PriceWatch(name, subject, text, target, drop, recordLow, restock, newId);
    }

    /** How a watch picks its offers. */
    public enum Subject implements Coded {
        PRODUCT,
        BRAND,
        SEARCH
    }
}
