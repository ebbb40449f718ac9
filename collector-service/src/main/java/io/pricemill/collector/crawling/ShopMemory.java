package io.pricemill.collector.crawling;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What earlier runs learned about a shop.
 *
 * @param platform the platform of its last release
 * @param lastVisitedInRun for each product page's address, the number of the run that last asked for it
 */
public record ShopMemory(@Nullable String platform, Map<String, Long> lastVisitedInRun) {
    public static final ShopMemory NONE = new ShopMemory(null, Map.of());
}
