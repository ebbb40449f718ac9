package io.pricemill.kit.settings;

import static java.util.Comparator.comparing;

import java.time.Duration;

/** Refuses a threshold that a healthy shop would reach. */
final class ThresholdCheck {
    private static final String OR_REMOVE = "or remove the key, and each shop's follows from the schedule.";

    private ThresholdCheck() {}

    static void run(Settings settings, Field healAfter, Field staleAfter) {
        boolean anyWritten = healAfter.isPresent() || staleAfter.isPresent();
        if (!anyWritten || settings.schedule().at().isEmpty()) {
            return;
        }
        settings.shops().stream()
                .max(comparing(shop -> Thresholds.of(settings, shop).longestGap()))
                .ifPresent(slowest -> check(settings, slowest, healAfter, staleAfter));
    }

    private static void check(Settings settings, ShopSettings shop, Field healAfter, Field staleAfter) {
        Thresholds limits = Thresholds.of(settings, shop);
        String gap = Durations.write(limits.longestGap());
        String heal = Durations.write(limits.healAfter());
        String stale = Durations.write(limits.staleAfter());
        String reached = "would be reached when all is well, since " + reason(settings, shop, limits.longestGap());

        if (limits.healAfter().compareTo(limits.longestGap()) <= 0) {
            healAfter.report("%s %s. Write more than %s, %s".formatted(heal, reached, gap, OR_REMOVE));
        }
        if (limits.staleAfter().compareTo(limits.healAfter()) <= 0) {
            String fault = limits.staleAfter().compareTo(limits.longestGap()) <= 0
                    ? reached
                    : "leaves no time for healing, which starts after " + heal;
            staleAfter.report("%s %s. Write more than %s, %s".formatted(stale, fault, heal, OR_REMOVE));
        }
    }

    private static String reason(Settings settings, ShopSettings shop, Duration gap) {
        CrawlHours hours = shop.crawl().hours();
        String crawls = hours == null ? "crawls" : "the crawls of %s, within its hours %s,".formatted(shop.id(), hours);
        boolean clocksMatter = gap.compareTo(new CrawlStarts(settings.schedule(), hours).longestOrdinaryGap()) > 0;
        return "%s start up to %s apart%s"
                .formatted(crawls, Durations.write(gap), clocksMatter ? " with daylight saving" : "");
    }
}
