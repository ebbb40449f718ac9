package io.pricemill.matching;

/**
 * Evidence between two offers.
 *
 * @param score how far the text and price speak for a match, where zero is even
 */
public record Link(Pair pair, Basis basis, double score) {}
