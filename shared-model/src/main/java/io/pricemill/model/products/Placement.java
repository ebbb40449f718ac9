package io.pricemill.model.products;

import org.jspecify.annotations.Nullable;

/**
 * One offer's product.
 *
 * @param evidence null for the one offer of each product to which the partners of the others lead
 */
public record Placement(
        OfferName offer, long product, @Nullable Evidence evidence) {}
