package io.pricemill.platforms.feeds;

import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.reading.Haul;
import io.pricemill.platforms.reading.ListingDraft;
import io.pricemill.platforms.reading.Unreadable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Gathers a feed's rows into listings, so that a row that cannot be read costs only itself. */
final class FeedListings {
    private final Map<String, ListingDraft> drafts = new LinkedHashMap<>();
    private final List<Reading.Malformed> malformed = new ArrayList<>();

    private final Haul haul = new Haul();

    void read(String listing, String id, String place, Supplier<Optional<Offer>> reader) {
        drafts.computeIfAbsent(listing, this::begin).read(id, () -> {
            try {
                return reader.get();
            } catch (Unreadable broken) {
                throw new Unreadable(place + ": " + broken.problem());
            }
        });
    }

    private ListingDraft begin(String listing) {
        haul.add(Haul.ofNote(listing));
        return new ListingDraft(listing, haul);
    }

    /** Notes a problem that belongs to no known listing. */
    void noteUnknown(String problem) {
        haul.add(Haul.ofNote(problem));
        malformed.add(new Reading.Malformed(null, problem));
    }

    Reading reading() {
        List<Listing> listings = new ArrayList<>();
        drafts.forEach((id, draft) -> {
            try {
                listings.add(draft.build());
            } catch (Unreadable broken) {
                malformed.add(new Reading.Malformed(id, broken.problem()));
            }
        });
        return new Reading(listings, malformed);
    }
}
