package io.pricemill.model.offers;

import java.time.Instant;

/** When a shop's newest released run ended, and how many offers the catalogue holds for it. */
public record ShopFreshness(String shop, Instant lastSuccess, int offers) {}
