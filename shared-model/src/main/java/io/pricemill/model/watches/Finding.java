package io.pricemill.model.watches;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What happened to one watched offer. It holds only the events that some watch asked for. The webhook sends it as it is.
 *
 * @param productUrl the product's page on the site
 * @param watches the names of those that asked
 * @param target the one that the price has just reached; of several, the first watch's
 */
public record Finding(
        String id,
        String product,
        String title,
        @Nullable String brand,
        BigDecimal price,
        @Nullable String currency,
        @Nullable String url,
        @Nullable String productUrl,
        List<String> watches,
        @Nullable Target target,
        @Nullable Fall drop,
        boolean recordLow,
        boolean restock) {

    /**
     * The drop behind a percentage or a record low.
     *
     * @param reference the lowest price of the 30 days before
     * @param shortHistory whether fewer days than that are known
     */
    public record Fall(BigDecimal percent, BigDecimal reference, boolean shortHistory) {}
}
