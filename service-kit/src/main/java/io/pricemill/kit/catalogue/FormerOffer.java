package io.pricemill.kit.catalogue;

import io.pricemill.model.products.OfferName;

/** An offer that has left the catalogue, and the product to which its history belongs. */
public record FormerOffer(long product, OfferName name) {}
