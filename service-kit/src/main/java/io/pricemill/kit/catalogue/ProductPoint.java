package io.pricemill.kit.catalogue;

import io.pricemill.model.offers.PricePoint;

/** A point of the history of an offer that is in this product, or was when it left the catalogue. */
public record ProductPoint(long product, PricePoint point) {}
