package io.pricemill.kit.catalogue;

import org.jspecify.annotations.Nullable;

/** A product without its offers. */
public record ProductOutline(long id, int shops, @Nullable String family) {}
