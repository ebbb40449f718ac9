package io.pricemill.validator.release;

import io.pricemill.model.events.RunDifferences.Price;
import io.pricemill.model.offers.Offer;
import org.jspecify.annotations.Nullable;

/** What a person needs to recognise an offer, and its price. */
public record PricedOffer(String id, String title, @Nullable String url, Price price) {
    static PricedOffer of(Offer offer) {
        return new PricedOffer(offer.id(), offer.title(), offer.url(), new Price(offer.price(), offer.currency()));
    }
}
