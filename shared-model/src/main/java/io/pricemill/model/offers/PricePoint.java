package io.pricemill.model.offers;

import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One step of an offer's history. */
public record PricePoint(
        String shop,
        String id,
        Instant at,
        BigDecimal price,
        @Nullable BigDecimal listPrice,
        @Nullable String currency,
        Availability availability) {}
