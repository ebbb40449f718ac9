package io.pricemill.benchmark.checking;

import java.math.BigDecimal;

/** An offer in a run's output. */
public record Found(OfferKey key, BigDecimal price) {}
