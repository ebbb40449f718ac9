package io.pricemill.matcher.grouping;

import io.pricemill.model.products.Evidence;
import io.pricemill.model.products.OfferName;
import org.jspecify.annotations.Nullable;

/**
 * An offer as it stands.
 *
 * @param product null for an offer that has just arrived
 */
public record Member(
        OfferName offer, @Nullable Long product, @Nullable Evidence evidence) {}
