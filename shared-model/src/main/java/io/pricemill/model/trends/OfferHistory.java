package io.pricemill.model.trends;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.PricePoint;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * One offer's points, oldest first; never empty. Only prices that could be paid count as earlier prices, since shops
 * park sold-out goods at any amount. Only the shop's own amounts are compared, so an exchange rate changes nothing.
 * Drops, lows and restocks are those of the {@link #believed} points, and there is no news while a wild price waits.
 */
public record OfferHistory(List<PricePoint> points) {
    public static final Duration REFERENCE_PERIOD = Duration.ofDays(30);

    private static final Comparator<PricePoint> CHEAPEST_FIRST =
            Comparator.comparing(PricePoint::price).thenComparing(PricePoint::at);

    public Instant firstSeen() {
        return points.get(0).at();
    }

    public PricePoint latest() {
        return points.get(points.size() - 1);
    }

    /** Whether today's price is wild, and has not been seen again. */
    public boolean isWaiting() {
        return latest().isUnconfirmed();
    }

    /** Without the wild prices that were seen only once, and with the others at their second sighting. */
    public OfferHistory believed() {
        List<PricePoint> believed = WildPrices.believed(points);
        return believed.isEmpty() ? this : new OfferHistory(believed);
    }

    /** The fall that led to today's price, if that can be paid. */
    public Optional<Drop> drop() {
        return points.size() == 1 || isWaiting() ? Optional.empty() : believed().lastFall();
    }

    private Optional<Drop> lastFall() {
        List<PricePoint> paid = payable();
        if (!latest().availability().canBeBought()) {
            return Optional.empty();
        }
        int start = paid.size() - 1;
        while (start > 0 && paid.get(start - 1).price().compareTo(latest().price()) == 0) {
            start--;
        }
        if (start == 0 || paid.get(start - 1).price().compareTo(latest().price()) < 0) {
            return Optional.empty();
        }
        return Optional.of(
                judge(paid.get(start), paid.get(start - 1).price(), paid.get(0).at()));
    }

    /** The lowest price that could ever be paid in today's currency, at its first sighting. */
    public Optional<PricePoint> lowest() {
        PricePoint lowest = null;
        for (PricePoint point : believed().payable()) {
            if (lowest == null || CHEAPEST_FIRST.compare(point, lowest) < 0) {
                lowest = point;
            }
        }
        return Optional.ofNullable(lowest);
    }

    /** Whether today's price came by a drop to below all earlier ones. */
    public boolean isRecordLow() {
        return drop().map(Drop::at)
                .filter(at -> lowest().orElseThrow().at().equals(at))
                .isPresent();
    }

    /** When it came back in stock after being sold out, if it still is. Being missing is not being sold out. */
    public Optional<Instant> restockedAt() {
        return isWaiting() ? Optional.empty() : believed().lastRestock();
    }

    private Optional<Instant> lastRestock() {
        if (latest().availability() != Availability.IN_STOCK) {
            return Optional.empty();
        }
        Instant since = latest().at();
        for (int index = points.size() - 1; index >= 0; index--) {
            PricePoint point = points.get(index);
            if (point.availability() == Availability.OUT_OF_STOCK) {
                return Optional.of(since);
            }
            if (point.availability() == Availability.IN_STOCK) {
                since = point.at();
            }
        }
        return Optional.empty();
    }

    private Drop judge(PricePoint cut, BigDecimal previous, Instant knownSince) {
        Instant from = cut.at().minus(REFERENCE_PERIOD);
        Optional<BigDecimal> lowest = lowestBetween(from, cut.at());
        BigDecimal reference = lowest.orElse(previous);
        Drop.Kind kind;
        if (reference.compareTo(cut.price()) <= 0) {
            kind = Drop.Kind.RAISED_FIRST;
        } else {
            kind = lowest.isEmpty() || knownSince.isAfter(from) ? Drop.Kind.SHORT_HISTORY : Drop.Kind.REAL;
        }
        return new Drop(cut.at(), cut.price(), previous, reference, kind);
    }

    /** A point holds until the next, so one from before the period may still count. */
    private Optional<BigDecimal> lowestBetween(Instant from, Instant until) {
        BigDecimal lowest = null;
        for (int index = 0; index + 1 < points.size(); index++) {
            PricePoint point = points.get(index);
            boolean held =
                    point.at().isBefore(until) && points.get(index + 1).at().isAfter(from);
            if (held && isPayable(point)) {
                lowest = lowest == null ? point.price() : lowest.min(point.price());
            }
        }
        return Optional.ofNullable(lowest);
    }

    private List<PricePoint> payable() {
        List<PricePoint> payable = new ArrayList<>(points);
        payable.removeIf(point -> !isPayable(point));
        return payable;
    }

    private boolean isPayable(PricePoint point) {
        return point.availability().canBeBought()
                && !point.isUnconfirmed()
                && Objects.equals(point.currency(), latest().currency());
    }
}
