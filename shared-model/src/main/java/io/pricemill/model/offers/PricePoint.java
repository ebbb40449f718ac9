package io.pricemill.model.offers;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One step of an offer's history.
 *
 * @param wild whether its price is so far from the one before that it needs a second sighting
 * @param confirmedAt when a wild price had that
 */
public record PricePoint(
        String shop,
        String id,
        Instant at,
        BigDecimal price,
        @Nullable BigDecimal listPrice,
        @Nullable String currency,
        Availability availability,
        boolean wild,
        @Nullable Instant confirmedAt) {

    /** A point whose price is not wild. */
    public PricePoint(
            String shop,
            String id,
            Instant at,
            BigDecimal price,
            @Nullable BigDecimal listPrice,
            @Nullable String currency,
            Availability availability) {
        this(shop, id, at, price, listPrice, currency, availability, false, null);
    }

    public boolean isUnconfirmed() {
        return wild && confirmedAt == null;
    }

    /** Whether price, list price, currency and availability are the same, whatever the time. */
    public boolean saysTheSameAs(PricePoint other) {
        return price.compareTo(other.price) == 0
                && Objects.compare(listPrice, other.listPrice, Comparator.nullsFirst(BigDecimal::compareTo)) == 0
                && Objects.equals(currency, other.currency)
                && availability == other.availability;
    }

    public PricePoint asWild(@Nullable Instant secondSighting) {
        return new PricePoint(shop, id, at, price, listPrice, currency, availability, true, secondSighting);
    }

    /** The same price and stock at another time, and not wild. */
    public PricePoint movedTo(Instant other) {
        return new PricePoint(shop, id, other, price, listPrice, currency, availability);
    }
}
