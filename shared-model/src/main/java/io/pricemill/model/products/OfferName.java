package io.pricemill.model.products;

import java.util.Optional;

/** Names an offer, as {@code SHOP:ID}. */
public record OfferName(String shop, String id) implements Comparable<OfferName> {

    /** A shop's id holds no colon, so any after the first belongs to the offer's id. */
    public static Optional<OfferName> parse(String text) {
        int colon = text.indexOf(':');
        return colon < 1 || colon == text.length() - 1
                ? Optional.empty()
                : Optional.of(new OfferName(text.substring(0, colon), text.substring(colon + 1)));
    }

    @Override
    public int compareTo(OfferName other) {
        int byShop = shop.compareTo(other.shop);
        return byShop != 0 ? byShop : id.compareTo(other.id);
    }

    @Override
    public String toString() {
        return shop + ":" + id;
    }
}
