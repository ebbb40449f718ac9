package io.pricemill.model.trends;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.PricePoint;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A price that jumps or falls a hundredfold is most often a misplaced decimal mark, so it must be seen twice. */
public final class WildPrices {
    /** Under a hundred, since the true price may have moved a little at the same time. */
    private static final BigDecimal FACTOR = BigDecimal.valueOf(90);

    private WildPrices() {}

    /** Allows for the lower price having been rounded up, as 1.50 is to 0.02. */
    public static boolean isLeap(BigDecimal one, BigDecimal other) {
        BigDecimal low = one.min(other);
        BigDecimal unrounded = low.subtract(BigDecimal.valueOf(5, low.scale() + 1));
        return one.max(other).compareTo(unrounded.multiply(FACTOR)) >= 0;
    }

    /**
     * Whether a price is a leap from the last one that is believed. Shops park sold-out goods at any amount, so it must
     * also be a leap from the last that could be paid. A point with no currency counts for any: an imported one takes
     * that of the first crawl.
     *
     * @param earlier the offer's points, oldest first
     */
    public static boolean isWild(List<PricePoint> earlier, BigDecimal price, @Nullable String currency) {
        Predicate<PricePoint> comparable = point -> !point.isUnconfirmed()
                && point.availability() != Availability.MISSING
                && (point.currency() == null || point.currency().equals(currency));
        Predicate<PricePoint> payable =
                comparable.and(point -> point.availability().canBeBought());
        Predicate<PricePoint> far = point -> isLeap(point.price(), price);
        return last(earlier, comparable).filter(far).isPresent()
                && last(earlier, payable).map(far::test).orElse(true);
    }

    /**
     * The points as deals and alerts take them. A wild price dates from its second sighting, and without one was never
     * asked. A sold-out point stays in any case: it tells of the stock, and its price counts for nothing.
     */
    static List<PricePoint> believed(List<PricePoint> points) {
        if (points.stream().noneMatch(PricePoint::wild)) {
            return points;
        }
        return points.stream()
                .filter(point -> !point.isUnconfirmed() || !point.availability().canBeBought())
                .map(point -> point.movedTo(requireNonNullElse(point.confirmedAt(), point.at())))
                .sorted(Comparator.comparing(PricePoint::at))
                .toList();
    }

    private static Optional<PricePoint> last(List<PricePoint> points, Predicate<PricePoint> counts) {
        for (int index = points.size() - 1; index >= 0; index--) {
            if (counts.test(points.get(index))) {
                return Optional.of(points.get(index));
            }
        }
        return Optional.empty();
    }
}
