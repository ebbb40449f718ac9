package io.pricemill.model.products;

import io.pricemill.model.offers.Size;
import org.jspecify.annotations.Nullable;

/**
 * What an offer's title says of its size.
 *
 * @param familyKey equal for offers that differ at most in size
 */
public record Measurement(
        OfferName offer, long familyKey, @Nullable Size size) {}
