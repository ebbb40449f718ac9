package io.pricemill.model.products;

/** Names an offer, as {@code SHOP:ID}. */
public record OfferName(String shop, String id) implements Comparable<OfferName> {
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
