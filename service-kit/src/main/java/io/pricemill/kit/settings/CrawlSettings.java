package io.pricemill.kit.settings;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a shop is fetched.
 *
 * @param maxRequests the cap for one run
 * @param timeout how long a connection or an answer may stall
 * @param hours when the shop may be asked; null for any time
 * @param fullPass how long a page may pass as unchanged before it is fetched in full again; zero to fetch it always
 */
public record CrawlSettings(
        Duration delay,
        List<Duration> retryWaits,
        int maxRequests,
        Duration timeout,
        @Nullable CrawlHours hours,
        Duration fullPass) {

    private static final Duration DEFAULT_FULL_PASS = Duration.ofDays(7);

    public static final CrawlSettings DEFAULTS = new CrawlSettings(
            Duration.ofSeconds(2),
            List.of(Duration.ofSeconds(15), Duration.ofSeconds(30), Duration.ofSeconds(45)),
            20_000,
            Duration.ofSeconds(30));

    /** For any time of day, with the default full pass. */
    public CrawlSettings(Duration delay, List<Duration> retryWaits, int maxRequests, Duration timeout) {
        this(delay, retryWaits, maxRequests, timeout, null, DEFAULT_FULL_PASS);
    }

    /** Whether the shop may be asked at this moment. */
    public boolean allows(Instant moment) {
        return hours == null || hours.contains(moment);
    }
}
