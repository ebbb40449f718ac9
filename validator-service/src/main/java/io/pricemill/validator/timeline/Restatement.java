package io.pricemill.validator.timeline;

import io.pricemill.model.events.LastRelease;
import io.pricemill.model.offers.HistoryChanges;
import io.pricemill.model.offers.HistoryChanges.LastSeen;
import io.pricemill.model.offers.HistoryChanges.Point;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.OfferChanges;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What takes a shop from its present offers and history to revised ones.
 *
 * @param offers an offer that comes back as missing is both changed and missing
 * @param newest the shop's newest release afterwards; null if none is left
 */
public record Restatement(
        OfferChanges offers,
        HistoryChanges history,
        @Nullable LastRelease newest) {
    static Restatement between(Timeline present, Timeline revised, List<Point> dropped, List<Point> added) {
        List<ListedOffer> changed = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        List<LastSeen> unseen = new ArrayList<>();
        for (Timeline.Entry entry : revised.entries()) {
            Timeline.Entry before = present.entry(entry.id());
            if (before == null || !before.listed().equals(entry.listed()) || before.missing() != entry.missing()) {
                changed.add(entry.listed());
                if (entry.missing()) {
                    missing.add(entry.id());
                }
            }
            if (entry.lastSeen() != null) {
                unseen.add(new LastSeen(entry.id(), entry.lastSeen()));
            }
        }
        List<String> removed = present.entries().stream()
                .map(Timeline.Entry::id)
                .filter(id -> revised.entry(id) == null)
                .toList();
        return new Restatement(
                new OfferChanges(changed, missing, removed, List.of()),
                new HistoryChanges(dropped, added, unseen),
                revised.newest());
    }
}
