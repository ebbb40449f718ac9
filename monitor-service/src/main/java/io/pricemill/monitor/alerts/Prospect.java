package io.pricemill.monitor.alerts;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What may soon be news of a shop.
 *
 * @param crawling whether it has an open run that is not stuck
 * @param nextCrawl null if only a command starts one
 * @param staleAt when it becomes an incident for its age, if that is in sight
 */
public record Prospect(
        String shop,
        boolean crawling,
        @Nullable Instant nextCrawl,
        @Nullable Instant staleAt) {}
