package io.pricemill.matching.titles;

/** An entry of the vocabulary, under its usual spelling. */
public record Term(Attribute attribute, String name) {}
