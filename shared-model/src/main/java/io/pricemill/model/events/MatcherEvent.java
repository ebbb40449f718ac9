package io.pricemill.model.events;

import io.pricemill.model.offers.OfferChanges;
import java.time.Instant;
import java.util.List;

/** Changes to the catalogue. All the events of one release are committed together. */
public sealed interface MatcherEvent extends Event, AboutRun {
    @Override
    default String stream() {
        return AboutRun.streamOf(shop());
    }

    @Stored("offers-updated")
    record OffersUpdated(String shop, long run, Instant seenAt, OfferChanges changes) implements MatcherEvent {}

    /** Offers, of any shop, that this release placed in a product or moved to another. */
    @Stored("offers-grouped")
    record OffersGrouped(String shop, long run, List<Placement> placements) implements MatcherEvent {}

    /** Closes a release. */
    @Stored("catalogue-changed")
    record CatalogueChanged(String shop, long run, Instant seenAt) implements MatcherEvent {}

    /** One offer's product, with a reason that a person can read. */
    record Placement(String shop, String offer, long product, String reason) {}
}
