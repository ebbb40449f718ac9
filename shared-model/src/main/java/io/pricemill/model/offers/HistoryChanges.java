package io.pricemill.model.offers;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a revision does to one shop's past, or one chunk of that.
 *
 * @param dropped the points that leave history; all of them come before any that is added
 * @param unseen every offer that the shop's newest remaining release did not see
 */
public record HistoryChanges(List<Point> dropped, List<Point> added, List<LastSeen> unseen) {
    /** The point that one run gave one offer. */
    public record Point(
            String id,
            long run,
            Instant at,
            BigDecimal price,
            @Nullable BigDecimal listPrice,
            @Nullable String currency,
            Availability availability) {}

    /** The end of the last run that saw an offer. */
    public record LastSeen(String id, Instant at) {}
}
