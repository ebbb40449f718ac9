package io.pricemill.platforms;

import io.pricemill.model.offers.Offer;
import java.util.List;

/**
 * One product page of a shop, as read.
 *
 * @param offers those with a usable price; may be empty
 * @param unreadOffers ids of offers that the shop lists but that could not be read; they keep their old data
 * @param standIn whether {@code offers} is a single lowest price that stands in for variations that could not be had
 */
public record Listing(String id, List<Offer> offers, List<String> unreadOffers, boolean standIn) {

    public static Listing of(String id, List<Offer> offers) {
        return new Listing(id, offers, List.of(), false);
    }
}
