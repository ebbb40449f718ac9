package io.pricemill.collector.crawling;

import org.jspecify.annotations.Nullable;

/**
 * How a run ended.
 *
 * @param platform null if none could be settled on
 * @param cutOff why the run stopped before the catalogue's end, or null if it is complete
 */
public record CrawlResult(
        @Nullable String platform, @Nullable String cutOff) {}
