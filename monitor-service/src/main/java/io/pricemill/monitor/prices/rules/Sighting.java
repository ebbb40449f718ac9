package io.pricemill.monitor.prices.rules;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.trends.Drop;
import io.pricemill.model.trends.OfferHistory;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A watched offer as a release left it.
 *
 * @param changed whether this release added the last point of its history, or confirmed its wild price
 * @param watches those that cover it
 */
public record Sighting(ShopOffer offer, OfferHistory history, boolean changed, List<Watchlist.Entry> watches) {

    /** For a second look at a release whose changes have been judged. */
    public Sighting withoutNews() {
        return new Sighting(offer, history, false, watches);
    }

    /** The drop that this release brought, unless it only undoes a rise. */
    Optional<Drop> newDrop() {
        return history.drop().filter(drop -> isNew(drop.at()) && drop.kind() != Drop.Kind.RAISED_FIRST);
    }

    boolean isRestocked() {
        return history.restockedAt().filter(this::isNew).isPresent();
    }

    /** Whether the shop itself has just made it a better buy: it is new, cheaper, or no longer sold out. */
    boolean hasImproved() {
        Optional<PricePoint> before = lastEarlier(point -> point.availability() != Availability.MISSING);
        PricePoint now = history.latest();
        return changed
                && before.map(point -> !point.availability().canBeBought()
                                || !Objects.equals(point.currency(), now.currency())
                                || point.price().compareTo(now.price()) > 0)
                        .orElse(true);
    }

    /** Whether this release brought a price above the last one that could be paid. */
    boolean hasRisen() {
        PricePoint now = history.latest();
        return changed
                && lastEarlier(point -> point.availability().canBeBought())
                        .filter(point -> point.price().compareTo(now.price()) < 0)
                        .isPresent();
    }

    private Optional<PricePoint> lastEarlier(Predicate<PricePoint> counts) {
        OfferHistory believed = history.believed();
        Instant now = believed.latest().at();
        return believed.points().stream()
                .filter(point -> point.at().isBefore(now))
                .filter(counts)
                .reduce((older, newer) -> newer);
    }

    private boolean isNew(Instant at) {
        return changed && at.equals(history.believed().latest().at());
    }
}
