package io.pricemill.matching;

/** Names an offer. */
public record OfferKey(String shop, String id) implements Comparable<OfferKey> {
    @Override
    public int compareTo(OfferKey other) {
        int byShop = shop.compareTo(other.shop);
        return byShop != 0 ? byShop : id.compareTo(other.id);
    }

    @Override
    public String toString() {
        return shop + ":" + id;
    }
}
