package io.pricemill.model.images;

import java.time.Instant;

/** The image at {@code url} was not stored, and is not asked for again before {@code retryAt}. */
public record SkippedImage(String url, ImageFault fault, String problem, Instant retryAt) {}
