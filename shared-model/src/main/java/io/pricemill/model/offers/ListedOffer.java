package io.pricemill.model.offers;

import org.jspecify.annotations.Nullable;

/**
 * An offer and where the shop shows it.
 *
 * @param page the address of its product page, or null if it was read from a list
 */
public record ListedOffer(String listing, @Nullable String page, Offer offer) {}
