package io.pricemill.matching;

import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import java.util.List;
import java.util.Set;

/**
 * The operator's decisions, which outrank all evidence. Offers that the matcher does not hold are passed over.
 *
 * @param together the offers of each set are one product
 * @param apart the two of each pair are never one product, unless a set of {@code together} holds both
 */
public record Corrections(List<Set<OfferName>> together, Set<OfferPair> apart) {
    public static final Corrections NONE = new Corrections(List.of(), Set.of());
}
