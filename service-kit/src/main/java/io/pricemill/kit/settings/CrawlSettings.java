package io.pricemill.kit.settings;

import java.time.Duration;
import java.util.List;

/**
 * How a shop is fetched.
 *
 * @param maxRequests the cap for one run
 * @param timeout how long a connection or an answer may stall
 */
public record CrawlSettings(Duration delay, List<Duration> retryWaits, int maxRequests, Duration timeout) {
    public static final CrawlSettings DEFAULTS = new CrawlSettings(
            Duration.ofSeconds(2),
            List.of(Duration.ofSeconds(15), Duration.ofSeconds(30), Duration.ofSeconds(45)),
            20_000,
            Duration.ofSeconds(30));
}
