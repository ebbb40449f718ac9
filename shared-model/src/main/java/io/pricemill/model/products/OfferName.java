package io.pricemill.model.products;

import java.util.Comparator;

/** Names an offer, as {@code SHOP:ID}. */
public record OfferName(String shop, String id) implements Comparable<OfferName> {
    private static final Comparator<OfferName> ORDER =
            Comparator.comparing(OfferName::shop).thenComparing(OfferName::id);

    @Override
    public int compareTo(OfferName other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return shop + ":" + id;
    }
}
