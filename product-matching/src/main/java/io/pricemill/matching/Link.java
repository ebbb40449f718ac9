package io.pricemill.matching;

import io.pricemill.model.products.OfferPair;

/**
 * Evidence between two offers.
 *
 * @param score how far the text and price speak for a match, where zero is even
 */
public record Link(OfferPair pair, Basis basis, double score) {}
