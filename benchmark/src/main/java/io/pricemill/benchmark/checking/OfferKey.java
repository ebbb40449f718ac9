package io.pricemill.benchmark.checking;

/** An offer, by its shop and the id that the shop gives it. */
public record OfferKey(String shop, String id) {
    @Override
    public String toString() {
        return shop + ":" + id;
    }
}
