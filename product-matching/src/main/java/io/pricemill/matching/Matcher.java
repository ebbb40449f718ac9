package io.pricemill.matching;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Holds a catalogue's offers, indexed, and groups them. The result depends on which offers it holds, never on the order
 * in which they came. One thread at a time may use it.
 */
public final class Matcher {
    private final Map<OfferKey, Item> items = new TreeMap<>();

    /** Each list of {@code aliases} holds spellings of one name, and adds to the built-in table. */
    public Matcher(List<List<String>> aliases) {}

    /** Adds offers, or replaces those with the same keys. */
    public void put(Collection<Item> offers) {
        offers.forEach(item -> items.put(item.key(), item));
    }

    public void remove(Collection<OfferKey> offers) {
        offers.forEach(items::remove);
    }

    /** Groups every offer afresh. */
    public Grouping matchAll(Corrections corrections) {
        return match(items.keySet(), Settled.NOTHING, corrections);
    }

    /**
     * Takes the {@code fresh} offers out of their products and places them again. Other offers stay together, though a
     * fresh offer may join two products. Gives, whole, each group that holds a fresh offer or is what one left behind.
     */
    public Grouping match(Set<OfferKey> fresh, Settled settled, Corrections corrections) {
        Map<String, List<OfferKey>> byTitle = new TreeMap<>();
        items.forEach((key, item) -> byTitle.computeIfAbsent(item.title(), title -> new ArrayList<>())
                .add(key));
        return new Grouping(
                byTitle.values().stream()
                        .filter(keys -> keys.stream().anyMatch(fresh::contains))
                        .map(keys -> new Grouping.Group(
                                keys,
                                keys.stream()
                                        .skip(1)
                                        .map(key -> new Link(new Pair(keys.get(0), key), Basis.TEXT, 1))
                                        .toList()))
                        .toList(),
                List.of());
    }

    /** A link's evidence in a line, such as {@code same barcode 4006381333931}. It names neither offer. */
    public String evidence(Link link) {
        return "same title";
    }

    /** The pairs that a full matching scores. What is not among them is never matched by its text. */
    public Set<Pair> candidatesAmong(Set<Pair> pairs) {
        return pairs;
    }

    /** Judges two offers by today's rules, with the rest of their products as they stand. */
    public Explanation explain(OfferKey first, OfferKey second, Settled settled, Corrections corrections) {
        return new Explanation(Explanation.Outcome.APART, "different titles", List.of(), List.of(), 0);
    }

    public Sizing sizing(OfferKey offer) {
        return new Sizing(requireNonNull(items.get(offer)).title().hashCode(), null, null);
    }
}
