package io.pricemill.collector.crawling;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What earlier runs learned about a shop. Product pages go by the address under which they are listed.
 *
 * @param platform the platform of its last release
 * @param lastVisitedInRun for each page, the number of the run that last dealt with it
 * @param released the versions of pages whose offers the validator holds
 * @param failing the pages that failed when last asked for
 */
public record ShopMemory(
        @Nullable String platform,
        Map<String, Long> lastVisitedInRun,
        Map<String, PageVersion> released,
        Set<String> failing) {
    public static final ShopMemory NONE = new ShopMemory(null, Map.of());

    public ShopMemory(@Nullable String platform, Map<String, Long> lastVisitedInRun) {
        this(platform, lastVisitedInRun, Map.of(), Set.of());
    }
}
