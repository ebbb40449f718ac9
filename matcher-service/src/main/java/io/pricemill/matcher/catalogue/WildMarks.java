package io.pricemill.matcher.catalogue;

import io.pricemill.model.events.LastRelease;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.trends.WildMark;
import io.pricemill.model.trends.WildPrices;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Judges one offer's wild prices again, after its past has changed.
 *
 * @param run the points of this run and of later ones are judged
 * @param sightingsStand whether that run still counts as the second sighting that it was
 */
record WildMarks(long run, boolean sightingsStand) {
    /** A point of history with its mark. An imported one has the run 0. */
    record Marked(PricePoint point, WildMark mark) {}

    /**
     * The marks that change.
     *
     * @param points oldest first
     * @param newest the shop's newest release, if that saw the offer
     */
    List<WildMark> revise(List<Marked> points, @Nullable LastRelease newest) {
        List<PricePoint> earlier = new ArrayList<>();
        List<WildMark> changed = new ArrayList<>();
        for (int index = 0; index < points.size(); index++) {
            PricePoint point = points.get(index).point();
            WildMark old = points.get(index).mark();
            if (old.run() == 0) {
                earlier.add(point);
                continue;
            }
            boolean wild = old.run() < run ? old.wild() : isWild(point, earlier);
            WildMark mark = wild
                    ? confirmed(points.subList(index, points.size()), newest)
                    : new WildMark(old.id(), old.run(), false, null, null);
            earlier.add(wild ? point.asWild(mark.confirmedAt()) : point.movedTo(point.at()));
            if (!mark.equals(old)) {
                changed.add(mark);
            }
        }
        return changed;
    }

    private static boolean isWild(PricePoint point, List<PricePoint> earlier) {
        return point.availability() != Availability.MISSING
                && WildPrices.isWild(earlier, point.price(), point.currency());
    }

    /** The first point's second sighting: the one on record if that stands, or the next one known. */
    private WildMark confirmed(List<Marked> points, @Nullable LastRelease newest) {
        Marked first = points.get(0);
        WildMark old = first.mark();
        if (isStillConfirmed(points)) {
            return old;
        }
        var waiting = new WildMark(old.id(), old.run(), true, null, null);
        for (Marked later : points.subList(1, points.size())) {
            if (!hasThePriceOf(first.point(), later.point())) {
                return waiting;
            }
            if (later.point().availability() != Availability.MISSING) {
                return new WildMark(
                        old.id(),
                        old.run(),
                        true,
                        later.mark().run(),
                        later.point().at());
            }
        }
        return newest != null && newest.run() > old.run()
                ? new WildMark(old.id(), old.run(), true, newest.run(), newest.seenAt())
                : waiting;
    }

    /** A run that was read again may have put another price before the second sighting, or in its place. */
    private boolean isStillConfirmed(List<Marked> points) {
        Marked first = points.get(0);
        Long sighting = first.mark().confirmedIn();
        if (sighting == null || (sighting == run && !sightingsStand)) {
            return false;
        }
        List<PricePoint> untilThen = points.stream()
                .filter(each -> each.mark().run() <= sighting)
                .map(Marked::point)
                .toList();
        return untilThen.stream().allMatch(point -> hasThePriceOf(first.point(), point))
                && untilThen.get(untilThen.size() - 1).availability() != Availability.MISSING;
    }

    private static boolean hasThePriceOf(PricePoint one, PricePoint other) {
        return one.price().compareTo(other.price()) == 0 && Objects.equals(one.currency(), other.currency());
    }
}
