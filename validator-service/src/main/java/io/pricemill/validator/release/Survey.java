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
    private final @Nullable String configuredCurrency;

    public Survey(List<ReadPage> pages, List<KnownOffer> before, @Nullable String configuredCurrency) {
        this.pages = pages;
        this.configuredCurrency = configuredCurrency;
        before.forEach(offer -> known.put(offer.id(), offer));
        unread = new Unread(pages);
        seen = new SeenOffers(pages, known, unread, configuredCurrency);
    }

    /** Another run of the shop, set against the same offers. */
    public Survey ofOtherPages(List<ReadPage> other) {
        return new Survey(other, List.copyOf(known.values()), configuredCurrency);
    }

    /** The same run, set against other offers. */
    public Survey against(List<KnownOffer> other) {
        return new Survey(pages, other, configuredCurrency);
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
        List<ListedOffer> changed = List.copyOf(seen.byId().values()).parallelStream()
                .filter(this::isNews)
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

    /** The shop's offers as they would be if this run, under this number, were released. */
    public List<KnownOffer> onceReleased(long run, boolean complete) {
        OfferChanges changes = changes(complete);
        Map<String, KnownOffer> after = new LinkedHashMap<>(known);
        changes.changed().forEach(listed -> after.put(listed.offer().id(), KnownOffer.of(listed, run)));
        changes.missing().forEach(id -> after.computeIfPresent(id, (same, offer) -> offer.asMissing()));
        changes.removed().forEach(after::remove);
        return List.copyOf(after.values());
    }

    public Overlap overlap() {
        return Overlap.of(seen.byId(), known, unread);
    }

    private boolean isNews(ListedOffer listed) {
        KnownOffer before = known.get(listed.offer().id());
        return before == null || !before.isSameAs(listed);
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
