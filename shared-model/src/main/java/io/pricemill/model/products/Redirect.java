package io.pricemill.model.products;

/** A product id that is no longer in use, and the product that took its offers. */
public record Redirect(long from, long to) {}
