package io.pricemill.monitor.schedule;

import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.monitor.runs.Run;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How fresh a shop is, and what comes next.
 *
 * @param next null if the shop is paused; while a run is open, the slot after it
 * @param lastReleased the end of its newest released run, if it has one
 * @param stale whether it has gone without a released run for as long as its threshold for healing
 */
public record Outlook(@Nullable NextCrawl next, @Nullable Instant lastReleased, boolean stale) {

    /** The scheduler's own answer, from the shop's runs back to its last release, newest first. */
    public static Outlook of(ShopSettings shop, Settings settings, List<Run> recent, boolean paused, Instant now) {
        var standing = new Standing(shop, settings, recent);
        NextCrawl next = paused ? null : standing.nextCrawl(now);
        return new Outlook(next, standing.lastReleased().orElse(null), standing.needsHealing(now));
    }
}
