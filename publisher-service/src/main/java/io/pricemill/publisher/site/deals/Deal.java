package io.pricemill.publisher.site.deals;

import io.pricemill.model.Coded;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Public format: something that happened to an offer which can be bought.
 *
 * @param cheapest whether no other shop is known to ask less
 */
public record Deal(
        Kind kind,
        Instant at,
        String product,
        String title,
        @Nullable String brand,
        @Nullable String image,
        String shop,
        String price,
        @Nullable String currency,
        @Nullable PriceCut drop,
        boolean recordLow,
        boolean cheapest) {

    /** In the order in which the page lists them. */
    public enum Kind implements Coded {
        DROP,
        SHORT_HISTORY,
        RESTOCK,
        ARRIVAL,
        RAISED_FIRST
    }
}
