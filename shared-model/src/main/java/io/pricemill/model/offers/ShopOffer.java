package io.pricemill.model.offers;

import java.time.Duration;
import java.time.Instant;

/** An offer as the catalogue holds it. */
public record ShopOffer(String shop, String product, Offer offer, Instant seenAt) {
    public static final Duration STALE_AFTER = Duration.ofDays(3);

    /** Missing, sold-out and stale offers are never shown as the cheapest. */
    public boolean canBeCheapest(Instant now) {
        return offer.availability() != Availability.MISSING
                && offer.availability() != Availability.OUT_OF_STOCK
                && now.isBefore(seenAt.plus(STALE_AFTER));
    }
}
