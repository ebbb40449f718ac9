package io.pricemill.standalone.history;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.PricePoint;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The rules of history for one offer, as plainly as they can be put. Its prices are all near 100 or near 1. */
final class ModelOffer {
    final List<PricePoint> points = new ArrayList<>();
    private Offer last;
    private int absences;
    private int waitingFrom = -1;

    boolean isInCatalogue() {
        return last != null && absences < 2;
    }

    PricePoint latest() {
        return points.get(points.size() - 1);
    }

    boolean isWaiting() {
        return waitingFrom >= 0;
    }

    void absent(Instant at) {
        if (last != null && ++absences == 1) {
            points.add(point(last, at, Availability.MISSING));
        }
    }

    /** The shop says that the page is as it was. */
    void unchanged(Instant at) {
        if (last != null && absences == 0) {
            confirm(at);
        }
    }

    void seen(Offer offer, Instant at) {
        boolean samePrice = last != null
                && last.price().equals(offer.price())
                && last.currency().equals(offer.currency());
        boolean same = samePrice
                && absences == 0
                && Objects.equals(last.listPrice(), offer.listPrice())
                && last.availability() == offer.availability();
        if (!samePrice) {
            waitingFrom = -1;
        }
        if (!same) {
            add(point(offer, at, offer.availability()));
        }
        if (samePrice) {
            confirm(at);
        }
        last = offer;
        absences = 0;
    }

    private void add(PricePoint point) {
        List<PricePoint> believed = points.stream()
                .filter(each -> !each.isUnconfirmed() && each.availability() != Availability.MISSING)
                .filter(each -> each.currency().equals(point.currency()))
                .toList();
        List<PricePoint> payable = believed.stream()
                .filter(each -> each.availability().canBeBought())
                .toList();
        boolean wild = !believed.isEmpty() && endsFarFrom(believed, point) && endsFarFrom(payable, point);
        if (wild && !isWaiting()) {
            waitingFrom = points.size();
        }
        points.add(wild ? point.asWild(null) : point);
    }

    private void confirm(Instant at) {
        if (isWaiting()) {
            points.subList(waitingFrom, points.size()).replaceAll(point -> point.wild() ? point.asWild(at) : point);
        }
        waitingFrom = -1;
    }

    private static boolean endsFarFrom(List<PricePoint> earlier, PricePoint point) {
        return earlier.isEmpty() || isLow(earlier.get(earlier.size() - 1)) != isLow(point);
    }

    private static boolean isLow(PricePoint point) {
        return point.price().compareTo(BigDecimal.TEN) < 0;
    }

    private static PricePoint point(Offer offer, Instant at, Availability stock) {
        return new PricePoint("alder", offer.id(), at, offer.price(), offer.listPrice(), offer.currency(), stock);
    }
}
