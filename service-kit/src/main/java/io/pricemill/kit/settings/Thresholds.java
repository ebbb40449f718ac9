package io.pricemill.kit.settings;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;

/**
 * How long a shop may go without a released run.
 *
 * @param longestGap the longest wait for its next crawl when all is well
 * @param healAfter when it is crawled again without asking
 * @param staleAfter when the operator is told, if that did not help
 */
public record Thresholds(Duration longestGap, Duration healAfter, Duration staleAfter) {
    private static final Duration TIME_TO_CRAWL = Duration.ofMinutes(150);
    private static final Duration TIME_TO_HEAL = Duration.ofHours(3);

    public static Thresholds of(Settings settings, ShopSettings shop) {
        Duration gap = new CrawlStarts(settings.schedule(), shop.crawl().hours()).longestGap();
        Duration heal = requireNonNullElse(settings.schedule().healAfter(), gap.plus(TIME_TO_CRAWL));
        Duration stale = requireNonNullElse(settings.alerts().incidents().staleAfter(), heal.plus(TIME_TO_HEAL));
        return new Thresholds(gap, heal, stale);
    }
}
