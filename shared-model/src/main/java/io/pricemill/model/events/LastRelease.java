package io.pricemill.model.events;

import java.time.Instant;

/** A shop's newest released run, and when it ended. */
public record LastRelease(long run, Instant seenAt) {}
