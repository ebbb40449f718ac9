package io.pricemill.model.products;

import java.util.stream.Stream;

/** Two offers, the lesser name first. */
public record OfferPair(OfferName first, OfferName second) {
    public OfferPair {
        if (first.compareTo(second) > 0) {
            OfferName lesser = second;
            second = first;
            first = lesser;
        }
    }

    public Stream<OfferName> offers() {
        return Stream.of(first, second);
    }
}
