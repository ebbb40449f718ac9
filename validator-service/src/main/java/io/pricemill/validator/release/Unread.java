package io.pricemill.validator.release;

import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import io.pricemill.platforms.Reading;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The parts of a shop that a run knows of but did not read. Not read is not removed. */
final class Unread {
    private final Map<String, PageState> pages = new HashMap<>();
    private final Set<String> listings = new HashSet<>();
    private final Set<String> offers = new HashSet<>();
    private int namelessListings;

    Unread(List<ReadPage> run) {
        run.forEach(this::add);
    }

    boolean covers(KnownOffer offer) {
        return pages.containsKey(offer.page()) || listings.contains(offer.listing()) || offers.contains(offer.id());
    }

    /** Whether the shop said that the offer's page is as it was, which is as good as seeing it. */
    boolean isUnchanged(KnownOffer offer) {
        return pages.get(offer.page()) == PageState.UNCHANGED;
    }

    boolean countsAtTheGate(KnownOffer offer) {
        return !offer.missing() && (isUnchanged(offer) || pages.get(offer.page()) == PageState.DEFERRED);
    }

    /** Entries of list pages too broken to show an id. Each may be any listing that seems absent. */
    int namelessListings() {
        return namelessListings;
    }

    private void add(ReadPage page) {
        Reading reading = page.reading();
        reading.listings().forEach(listing -> offers.addAll(listing.unreadOffers()));
        for (Reading.Malformed malformed : reading.malformed()) {
            if (malformed.listing() != null) {
                listings.add(malformed.listing());
            } else if (page.kind() == Page.Kind.LIST) {
                namelessListings++;
            }
        }
        boolean notFullyRead =
                reading.listings().isEmpty() || !reading.malformed().isEmpty();
        if (page.kind() == Page.Kind.PRODUCT && page.state() != PageState.GONE && notFullyRead) {
            pages.put(page.url(), page.state());
        }
    }
}
