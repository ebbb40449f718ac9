package io.pricemill.model.jobs;

import io.pricemill.model.Coded;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * A piece of work that is not a crawl. Its kind and its start name it.
 *
 * @param cause why it began, in a word or two
 */
public record SystemJob(Kind kind, @Nullable String shop, String cause, Instant startedAt) {
    public SystemJob {
        // Heartbeats, events and the database must agree on it.
        startedAt = startedAt.truncatedTo(ChronoUnit.MILLIS);
    }

    public String title() {
        return switch (kind) {
            case PUBLISH -> "Publish the site";
            case ROLLBACK -> "Roll the site back";
            case IMAGES -> "Store images";
            case RATES -> "Fetch exchange rates";
            case MATCH -> "Match the offers of " + shop;
        };
    }

    /** What the work is. */
    public enum Kind implements Coded {
        PUBLISH,
        ROLLBACK,
        IMAGES,
        RATES,
        MATCH
    }
}
