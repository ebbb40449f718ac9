package io.pricemill.matching.grouping;

import io.pricemill.matching.Grouping;
import io.pricemill.matching.Link;
import io.pricemill.matching.index.Profile;
import io.pricemill.model.products.OfferName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers in groups, each alone until it is joined. */
final class Groups {
    private final @Nullable Group[] byPlace;

    /** Offers that are together, and what joined them. */
    static final class Group {
        final List<Profile> offers = new ArrayList<>(2);
        final List<Edge> edges = new ArrayList<>(0);
    }

    Groups(int offers) {
        byPlace = new Group[offers];
    }

    Group of(Profile offer) {
        Group group = byPlace[offer.place()];
        if (group == null) {
            group = new Group();
            group.offers.add(offer);
            byPlace[offer.place()] = group;
        }
        return group;
    }

    boolean together(Profile a, Profile b) {
        return of(a).equals(of(b));
    }

    void join(Edge edge) {
        if (!together(edge.a(), edge.b())) {
            join(edge.a(), edge.b());
            of(edge.a()).edges.add(edge);
        }
    }

    void join(Profile a, Profile b) {
        if (together(a, b)) {
            return;
        }
        boolean firstStays = of(a).offers.size() >= of(b).offers.size();
        Group kept = of(firstStays ? a : b);
        Group absorbed = of(firstStays ? b : a);
        kept.offers.addAll(absorbed.offers);
        kept.edges.addAll(absorbed.edges);
        absorbed.offers.forEach(offer -> byPlace[offer.place()] = kept);
    }

    /** The groups that hold these offers, in the order of their keys. */
    List<Grouping.Group> holding(Collection<Profile> offers) {
        List<Grouping.Group> found = new ArrayList<>();
        var seen = new BitSet();
        for (Profile offer : offers) {
            Group group = of(offer);
            int first = group.offers.get(0).place();
            if (!seen.get(first)) {
                seen.set(first);
                found.add(written(group));
            }
        }
        found.sort(Comparator.comparing(group -> group.offers().get(0)));
        return Collections.unmodifiableList(found);
    }

    private static Grouping.Group written(Group group) {
        var keys = new OfferName[group.offers.size()];
        Arrays.setAll(keys, at -> group.offers.get(at).key());
        Arrays.sort(keys);
        group.edges.sort(Edge::strongestFirst);
        var links = new Link[group.edges.size()];
        Arrays.setAll(links, at -> group.edges.get(at).link());
        return new Grouping.Group(List.of(keys), List.of(links));
    }
}
