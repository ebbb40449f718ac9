package io.pricemill.collector.fetching;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;

/** Any robots.txt closes its origin or sets a bounded pace, and what it names can be judged. */
public final class RobotsFuzzer {
    private static final Origin HOME = new Origin("https", "shop.example", 443);
    private static final Address FILE = new Address(HOME, RobotsTxt.PATH);

    private RobotsFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        RobotsTxt robots = RobotsTxt.from(new Arrival(FILE, FILE, new Outcome.Answer(200, Map.of(), input)), HOME);

        assertThat(robots.crawlDelay()).isBetween(Duration.ZERO, Duration.ofMinutes(5));
        boolean forbidden =
                robots.objection(new Address(HOME, "/products/fig?size=2")).isPresent();
        assertThat(forbidden || robots.closedBecause().isEmpty()).isTrue();
        robots.sitemaps().forEach(sitemap -> Address.of(sitemap).ifPresent(robots::objection));
    }
}
