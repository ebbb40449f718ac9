package io.pricemill.publisher.site;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code status.json} says.
 *
 * @param build changes with every publication
 * @param dataAt the end of the newest released run, or null before the first
 */
public record SiteStatus(
        String build, Instant publishedAt, @Nullable Instant dataAt, List<ShopStatus> shops) {}
