package io.pricemill.matching;

/** Two offers, the lesser key first. */
public record Pair(OfferKey first, OfferKey second) {
    public Pair {
        if (first.compareTo(second) > 0) {
            OfferKey lesser = second;
            second = first;
            first = lesser;
        }
    }
}
