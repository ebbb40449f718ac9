package io.pricemill.matching;

import io.pricemill.model.products.OfferName;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** What matching knows of an offer. A shop's SKU is left out: it is the shop's own, and proves nothing. */
public record Item(
        OfferName key,
        String title,
        @Nullable String brand,
        @Nullable String mpn,
        @Nullable String gtin,
        @Nullable BigDecimal price,
        @Nullable String currency,
        @Nullable String description) {}
