package io.pricemill.matching.titles;

/**
 * A unit of the vocabulary.
 *
 * @param factor how many of its dimension's base unit it is
 */
public record Unit(String name, Dimension dimension, double factor, boolean imperial) {}
