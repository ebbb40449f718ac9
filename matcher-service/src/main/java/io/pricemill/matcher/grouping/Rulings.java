package io.pricemill.matcher.grouping;

import io.pricemill.model.events.MatcherEvent.Correction;
import io.pricemill.model.events.MatcherEvent.MergeOrdered;
import io.pricemill.model.events.MatcherEvent.SplitOrdered;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What the operator's corrections come to. They name offers, so they hold through any change of title or product. */
public final class Rulings {
    private final Map<OfferName, Set<OfferName>> merged = new HashMap<>();
    private final Set<OfferPair> split = new HashSet<>();

    private Rulings() {}

    /** Takes corrections oldest first. Where two disagree, the later stands. */
    public static Rulings of(List<? extends Correction> corrections) {
        var rulings = new Rulings();
        for (Correction correction : corrections) {
            if (correction instanceof MergeOrdered merge) {
                rulings.merge(merge);
            } else if (correction instanceof SplitOrdered split) {
                rulings.split(split);
            }
        }
        rulings.split.removeIf(pair -> rulings.areMerged(pair.first(), pair.second()));
        return rulings;
    }

    public List<Set<OfferName>> together() {
        return merged.entrySet().stream()
                .filter(entry ->
                        entry.getKey().equals(entry.getValue().iterator().next()))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    public Set<OfferPair> apart() {
        return Collections.unmodifiableSet(split);
    }

    public boolean areMerged(OfferName one, OfferName other) {
        return setOf(one).contains(other);
    }

    private void merge(MergeOrdered order) {
        Set<OfferName> all = new HashSet<>();
        for (OfferName offer : order.offers()) {
            if (all.add(offer)) {
                all.addAll(setOf(offer));
            }
        }
        keepTogether(all);
    }

    /** An offer that is away, and so on neither side, keeps with those that stay. */
    private void split(SplitOrdered order) {
        for (OfferName leaver : order.leaving()) {
            Set<OfferName> set = setOf(leaver);
            if (order.staying().stream().anyMatch(set::contains)) {
                keepTogether(set.stream().filter(order.leaving()::contains).toList());
                keepTogether(set.stream()
                        .filter(offer -> !order.leaving().contains(offer))
                        .toList());
            }
            order.staying().forEach(stayer -> split.add(new OfferPair(leaver, stayer)));
        }
    }

    private void keepTogether(Collection<OfferName> offers) {
        if (offers.size() == 1) {
            offers.forEach(merged::remove);
        } else {
            Set<OfferName> set = Collections.unmodifiableSet(new TreeSet<>(offers));
            offers.forEach(offer -> merged.put(offer, set));
        }
    }

    private Set<OfferName> setOf(OfferName offer) {
        return merged.getOrDefault(offer, Set.of());
    }
}
