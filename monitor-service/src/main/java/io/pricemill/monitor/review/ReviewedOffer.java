package io.pricemill.monitor.review;

import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.ShopOffer;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * An offer, as the operator compares it with another. Its texts are the shop's own.
 *
 * @param name {@code SHOP:ID}, as a merge or a split takes it
 */
public record ReviewedOffer(
        String name,
        long product,
        String shop,
        String id,
        String title,
        @Nullable String brand,
        BigDecimal price,
        @Nullable String currency,
        @Nullable String barcode,
        @Nullable String url) {

    static ReviewedOffer of(ShopOffer held) {
        Offer offer = held.offer();
        return new ReviewedOffer(
                held.name().toString(),
                Long.parseLong(held.product()),
                held.shop(),
                offer.id(),
                offer.title(),
                offer.brand(),
                offer.price(),
                offer.currency(),
                offer.gtin(),
                offer.url());
    }
}
