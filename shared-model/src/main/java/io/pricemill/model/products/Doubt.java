package io.pricemill.model.products;

/**
 * Two offers that may be one product, and were left apart.
 *
 * @param score how far the evidence speaks for a match, where zero is even
 */
public record Doubt(OfferPair pair, double score, String text) {}
