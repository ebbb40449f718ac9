package io.pricemill.validator.release;

import static java.util.stream.Collectors.toSet;

import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.Offer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sorts a run's offers, and the released ones that are not missing, by what the run says of each.
 *
 * @param reread released, and read again
 * @param added read, and not released or missing until now
 * @param unchanged on a page that the shop says is as it was
 * @param unread on a page that was deferred or failed, or could not be made out
 * @param replaced not on their product page, which shows other offers now
 * @param absent not in the run for any other reason
 */
public record Overlap(
        List<Reread> reread,
        List<Offer> added,
        List<KnownOffer> unchanged,
        List<KnownOffer> unread,
        List<KnownOffer> replaced,
        List<KnownOffer> absent) {

    /** One offer, as released and as read. */
    public record Reread(KnownOffer before, Offer now) {}

    static Overlap of(Map<String, ListedOffer> seen, Map<String, KnownOffer> known, Unread notRead) {
        var overlap = new Overlap(
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        seen.forEach((id, listed) -> overlap.addSeen(listed.offer(), known.get(id)));
        Set<String> pagesWithOffers = seen.values().stream()
                .map(ListedOffer::page)
                .filter(Objects::nonNull)
                .collect(toSet());
        known.values().stream()
                .filter(offer -> !offer.missing() && !seen.containsKey(offer.id()))
                .forEach(offer -> overlap.addUnseen(offer, notRead, pagesWithOffers));
        return overlap;
    }

    /** The released offers that are not missing. */
    public List<KnownOffer> released() {
        List<KnownOffer> before = reread.stream().map(Reread::before).toList();
        return List.of(before, unchanged, unread, replaced, absent).stream()
                .flatMap(List::stream)
                .toList();
    }

    private void addSeen(Offer offer, @Nullable KnownOffer before) {
        if (before == null || before.missing()) {
            added.add(offer);
        } else {
            reread.add(new Reread(before, offer));
        }
    }

    private void addUnseen(KnownOffer offer, Unread notRead, Set<String> pagesWithOffers) {
        if (notRead.isUnchanged(offer)) {
            unchanged.add(offer);
        } else if (notRead.covers(offer)) {
            unread.add(offer);
        } else if (pagesWithOffers.contains(offer.page())) {
            replaced.add(offer);
        } else {
            absent.add(offer);
        }
    }
}
