package io.pricemill.validator.release;

import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds the product pages whose released offers are not just what the page says. An unchanged page keeps its offers
 * fresh, so these must never be reported as unchanged.
 */
final class UnsettledPages {
    private final Set<String> unsettled = new TreeSet<>();
    private final Set<String> fetched = new HashSet<>();
    private final Map<String, String> pageOfListing = new HashMap<>();
    private final Map<String, String> pageOfOffer = new HashMap<>();

    private UnsettledPages() {}

    static List<String> of(List<ReadPage> run, Collection<KnownOffer> known, Set<String> seenIds) {
        var pages = new UnsettledPages();
        run.stream()
                .filter(page -> page.kind() == Page.Kind.PRODUCT && page.state() == PageState.FETCHED)
                .forEach(pages::addFetched);
        known.forEach(offer -> pages.addKnown(offer, seenIds.contains(offer.id())));
        return List.copyOf(pages.unsettled);
    }

    private void addFetched(ReadPage page) {
        fetched.add(page.url());
        if (!isWhole(page.reading())) {
            unsettled.add(page.url());
        }
        for (Listing listing : page.reading().listings()) {
            claim(pageOfListing, listing.id(), page.url());
            listing.offers().forEach(offer -> claim(pageOfOffer, offer.id(), page.url()));
        }
    }

    private void addKnown(KnownOffer offer, boolean seen) {
        String page = offer.page();
        if (page == null) {
            return;
        }
        if (!seen && fetched.contains(page)) {
            unsettled.add(page);
        }
        claim(pageOfListing, offer.listing(), page);
        claim(pageOfOffer, offer.id(), page);
    }

    /** Which of two pages with one id gives the offer can be decided only when both are read. */
    private void claim(Map<String, String> pageOfId, String id, String page) {
        String rival = pageOfId.putIfAbsent(id, page);
        if (rival != null && !rival.equals(page)) {
            unsettled.add(rival);
            unsettled.add(page);
        }
    }

    private static boolean isWhole(Reading reading) {
        return reading.malformed().isEmpty()
                && reading.listings().stream()
                        .allMatch(listing ->
                                !listing.standIn() && listing.unreadOffers().isEmpty());
    }
}
