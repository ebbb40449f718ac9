package io.pricemill.matcher.imports;

import io.pricemill.model.products.OfferName;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** What an import did, or would do. */
public final class ImportTally {
    private final Map<Kind, Count> counts = new EnumMap<>(Kind.class);

    /** What is counted. */
    public enum Kind {
        OFFERS,
        POINTS_ADDED,
        POINTS_REMOVED,
        /** Rows from the time since the offer was first crawled. */
        ROWS_ALREADY_CRAWLED,
        /** Rows for a time at which an earlier import says otherwise. */
        ROWS_CONTRADICTED,
        WILD_POINTS,
        OFFERS_NEVER_CRAWLED,
        /** Offers whose last imported price is a leap from their first crawled one. */
        OFFERS_OUT_OF_SCALE,
        /** Offers whose id the file has as a number, such as 7 for 007. */
        IDS_MENDED
    }

    /** How many there are, and an offer that has one. */
    public record Count(long number, OfferName example) {}

    void add(Kind kind, long number, OfferName offer) {
        if (number > 0) {
            counts.merge(
                    kind, new Count(number, offer), (old, more) -> new Count(old.number() + number, old.example()));
        }
    }

    public Optional<Count> of(Kind kind) {
        return Optional.ofNullable(counts.get(kind));
    }

    public long numberOf(Kind kind) {
        return of(kind).map(Count::number).orElse(0L);
    }
}
