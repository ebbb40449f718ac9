package io.pricemill.publisher.site;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One shop in {@code status.json}.
 *
 * @param lastSuccess the end of its newest released run, or null before the first
 */
public record ShopStatus(String id, @Nullable Instant lastSuccess, int offers) {}
