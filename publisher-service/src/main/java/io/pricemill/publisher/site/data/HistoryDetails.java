package io.pricemill.publisher.site.data;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.trends.OfferHistory;
import io.pricemill.publisher.site.deals.PriceCut;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Public format: one offer's history.
 *
 * @param lowest the lowest price that could ever be paid, even if it is older than the points
 * @param drop the fall that led to today's price
 */
record HistoryDetails(
        String shop,
        String id,
        List<Point> points,
        @Nullable Point lowest,
        @Nullable PriceCut drop) {
    private static final int MOST_POINTS = 1_000;

    record Point(
            Instant at,
            String price,
            @Nullable String currency,
            Availability availability,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean unconfirmed) {
        static Point of(PricePoint point) {
            return new Point(
                    point.at(),
                    point.price().toPlainString(),
                    point.currency(),
                    point.availability(),
                    point.isUnconfirmed());
        }
    }

    static HistoryDetails of(OfferHistory history) {
        List<Point> newest = history.points().stream()
                .skip(Math.max(0, history.points().size() - MOST_POINTS))
                .map(Point::of)
                .toList();
        return new HistoryDetails(
                history.latest().shop(),
                history.latest().id(),
                newest,
                history.lowest().map(Point::of).orElse(null),
                history.drop().map(PriceCut::of).orElse(null));
    }
}
