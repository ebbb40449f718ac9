package io.pricemill.validator.release;

import static java.util.stream.Collectors.toSet;

import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.platforms.Listing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A run's pages, set against the offers that the shop had before. */
public final class Survey {
    private final List<ReadPage> pages;
    private final Map<String, KnownOffer> known = new LinkedHashMap<>();
    private final Unread unread;
    private final SeenOffers seen;

    public Survey(List<ReadPage> pages, List<KnownOffer> before, @Nullable String configuredCurrency) {
        this.pages = pages;
        before.forEach(offer -> known.put(offer.id(), offer));
        unread = new Unread(pages);
        seen = new SeenOffers(pages, known, unread, configuredCurrency);
    }

    /** Distinct listings with a usable price: unchanged and deferred ones included, failed ones not. */
    public int count() {
        Set<String> listings = new HashSet<>(seen.pricedListings());
        known.values().stream().filter(unread::countsAtTheGate).forEach(offer -> listings.add(offer.listing()));
        return listings.size();
    }

    public List<String> notes() {
        return RunNotes.of(pages, seen.byId().values(), known.values());
    }

    /** The product pages that must be fetched whole next time, even if the shop says that they have not changed. */
    public List<String> unsettledPages() {
        return UnsettledPages.of(pages, known.values(), seen.byId().keySet());
    }

    /** What a release would change. Only a complete run can tell that an offer is absent. */
    public OfferChanges changes(boolean complete) {
        List<ListedOffer> changed = seen.byId().values().stream()
                .filter(offer ->
                        !KnownOffer.of(offer).equals(known.get(offer.offer().id())))
                .toList();
        List<KnownOffer> unseen = known.values().stream()
                .filter(offer -> !seen.byId().containsKey(offer.id()))
                .toList();
        Set<KnownOffer> absent = complete ? absentAmong(unseen) : Set.of();

        List<String> missing = new ArrayList<>();
        List<String> removed = new ArrayList<>();
        List<String> notSeen = new ArrayList<>();
        for (KnownOffer offer : unseen) {
            if (absent.contains(offer) && offer.missing()) {
                removed.add(offer.id());
            } else if (absent.contains(offer)) {
                missing.add(offer.id());
                notSeen.add(offer.id());
            } else if (offer.missing() || !unread.isUnchanged(offer)) {
                notSeen.add(offer.id());
            }
        }
        return new OfferChanges(changed, missing, removed, notSeen);
    }

    private Set<KnownOffer> absentAmong(List<KnownOffer> unseen) {
        Set<KnownOffer> absent =
                unseen.stream().filter(offer -> !unread.covers(offer)).collect(Collectors.toCollection(HashSet::new));
        if (unread.namelessListings() > 0) {
            Set<String> read = pages.stream()
                    .flatMap(page -> page.reading().listings().stream())
                    .map(Listing::id)
                    .collect(toSet());
            Set<String> vanished = absent.stream()
                    .filter(offer -> !offer.missing() && !read.contains(offer.listing()))
                    .map(KnownOffer::listing)
                    .collect(toSet());
            if (vanished.size() <= unread.namelessListings()) {
                absent.removeIf(offer -> vanished.contains(offer.listing()));
            }
        }
        return absent;
    }
}
