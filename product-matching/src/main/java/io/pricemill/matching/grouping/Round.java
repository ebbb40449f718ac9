package io.pricemill.matching.grouping;

import io.pricemill.matching.Corrections;
import io.pricemill.matching.Grouping;
import io.pricemill.matching.Link;
import io.pricemill.matching.Settled;
import io.pricemill.matching.index.Blocking;
import io.pricemill.matching.index.Index;
import io.pricemill.matching.index.Profile;
import io.pricemill.matching.index.Rarity;
import io.pricemill.matching.judging.Judge;
import io.pricemill.matching.judging.Weights;
import io.pricemill.model.products.OfferName;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One matching of fresh offers against the catalogue as it is now. */
public final class Round {
    private final Index index;
    private final List<Profile> fresh;
    private final BitSet isFresh = new BitSet();
    private final Corrections corrections;
    private final Judge judge;
    private final Edges edges;
    private final Admission admission;

    public Round(Index index, Weights weights, List<Profile> offers, Corrections corrections) {
        this.index = index;
        this.fresh = index.likeBesideLike(offers);
        fresh.forEach(offer -> isFresh.set(offer.place()));
        this.corrections = corrections;
        var rarity = new Rarity(index);
        judge = new Judge(index, rarity);
        edges = new Edges(index, judge, weights, fresh, isFresh, new Blocking(index, rarity).candidates(fresh));
        admission = new Admission(judge, weights, edges, corrections);
    }

    public Judge judge() {
        return judge;
    }

    public Edges edges() {
        return edges;
    }

    public Admission admission() {
        return admission;
    }

    public Grouping group(Settled settled) {
        List<Edge> candidates = edges.strongestFirst(Admission::isWorthAsking);
        List<List<Profile>> bonds = bonds();
        var groups = new Groups(index.size());
        List<Profile> affected = new ArrayList<>(fresh);
        affected.addAll(restore(settled, candidates, bonds, groups));
        for (List<Profile> bond : bonds) {
            bond.forEach(offer -> groups.join(Edge.byOperator(bond.get(0), offer)));
        }
        List<Edge> doubtful = new ArrayList<>();
        for (Edge edge : candidates) {
            if (!groups.together(edge.a(), edge.b())) {
                Admission.Ruling ruling = rule(edge, groups);
                if (ruling == Admission.Ruling.JOIN) {
                    groups.join(edge);
                } else if (ruling.isDoubtful()) {
                    doubtful.add(edge);
                }
            }
        }
        return new Grouping(groups.holding(affected), stillOpen(doubtful, groups));
    }

    private Admission.Ruling rule(Edge edge, Groups groups) {
        return admission
                .decide(edge, groups.of(edge.a()).offers, groups.of(edge.b()).offers)
                .ruling();
    }

    /** The operator's merges that hold a fresh offer. The others are settled already. */
    private List<List<Profile>> bonds() {
        return corrections.together().stream()
                .map(bond -> held(bond.stream().sorted().toList()))
                .filter(bond -> bond.stream().anyMatch(offer -> isFresh.get(offer.place())))
                .toList();
    }

    /** Puts the products that this round can touch back together, and gives the offers that fresh ones have left. */
    private List<Profile> restore(Settled settled, List<Edge> candidates, List<List<Profile>> bonds, Groups groups) {
        if (fresh.size() == index.size()) {
            return List.of();
        }
        List<Profile> leftBehind = new ArrayList<>();
        List<Profile> staying = new ArrayList<>();
        for (List<OfferName> product : settled.productsOf(touched(candidates, bonds))) {
            List<Profile> offers = held(product);
            staying.clear();
            for (Profile offer : offers) {
                if (!isFresh.get(offer.place())) {
                    staying.add(offer);
                    groups.join(staying.get(0), offer);
                }
            }
            if (staying.size() < offers.size()) {
                leftBehind.addAll(staying);
            }
        }
        return leftBehind;
    }

    private List<OfferName> touched(List<Edge> candidates, List<List<Profile>> bonds) {
        var places = new BitSet();
        places.or(isFresh);
        for (Edge edge : candidates) {
            places.set(edge.a().place());
            places.set(edge.b().place());
        }
        bonds.forEach(bond -> bond.forEach(offer -> places.set(offer.place())));
        return places.stream().mapToObj(place -> index.at(place).key()).toList();
    }

    /** Later joins settle some doubts, and make several of them one question. */
    private List<Link> stillOpen(List<Edge> doubtful, Groups groups) {
        Set<Set<Groups.Group>> asked = new HashSet<>();
        return doubtful.stream()
                .filter(edge -> !groups.together(edge.a(), edge.b()))
                .filter(edge -> asked.add(Set.of(groups.of(edge.a()), groups.of(edge.b()))))
                .filter(edge -> rule(edge, groups).isDoubtful())
                .map(Edge::link)
                .sorted(Comparator.comparing((Link link) -> link.pair().first())
                        .thenComparing(link -> link.pair().second()))
                .toList();
    }

    private List<Profile> held(List<OfferName> keys) {
        List<Profile> offers = new ArrayList<>(keys.size());
        for (OfferName key : keys) {
            Profile offer = index.find(key);
            if (offer != null) {
                offers.add(offer);
            }
        }
        return offers;
    }
}
