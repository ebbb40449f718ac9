package io.pricemill.model.products;

import org.jspecify.annotations.Nullable;

/** A product's family of sizes, or null for none. */
public record Kinship(long product, @Nullable Long family) {}
