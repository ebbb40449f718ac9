package io.pricemill.model.images;

import io.pricemill.model.products.OfferName;

/** The site shows the stored image {@code name} for this offer. */
public record OfferImage(OfferName offer, String name) {}
