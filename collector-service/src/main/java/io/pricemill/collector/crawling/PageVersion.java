package io.pricemill.collector.crawling;

import io.pricemill.collector.fetching.Validators;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A product page as it was last fetched whole.
 *
 * @param lastmod what the sitemap said of it then
 */
public record PageVersion(Validators validators, @Nullable String lastmod, Instant fetchedAt) {

    /** Whether the shop gave anything by which it could later say "unchanged". */
    boolean isComparable() {
        return lastmod != null || validators.etag() != null || validators.lastModified() != null;
    }

    /** Shops forget to move their dates, so their word is taken only for so long. */
    boolean isTrusted(Instant now, Duration fullPass) {
        return !now.isBefore(fetchedAt) && Duration.between(fetchedAt, now).compareTo(fullPass) < 0;
    }

    /** The same lastmod proves nothing if a change after the fetch could have been given that very lastmod. */
    boolean isCurrentBy(@Nullable String lastmodNow) {
        return lastmodNow != null
                && lastmodNow.equals(lastmod)
                && Lastmod.latestMeaning(lastmodNow)
                        .filter(latest -> !latest.isAfter(fetchedAt))
                        .isPresent();
    }
}
