package io.pricemill.matching.grouping;

import io.pricemill.matching.Basis;
import io.pricemill.matching.index.Index;
import io.pricemill.matching.index.Profile;
import io.pricemill.matching.judging.Comparison;
import io.pricemill.matching.judging.Judge;
import io.pricemill.matching.judging.Signal;
import io.pricemill.matching.judging.Weights;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The pairs that speak for a match at all, each scored against its rivals. */
public final class Edges {
    /** A pair that scores less is no rival, and an offer with no rival leads this score. */
    private static final double FLOOR = -5;

    private static final double MAX_LEAD = 5;
    /** What a point of lead at either end adds to the score. */
    private static final double LEAD = 0.3;

    private static final double WANTED = -2;
    private static final double CLEARLY_BETTER = 0.5;

    private final Judge judge;
    private final Weights weights;
    private final List<Edge> all;
    private final RangeOverlap overlap;
    private final int[] starts;
    private final Edge[] byOffer;

    public Edges(Index index, Judge judge, Weights weights, List<Profile> fresh, BitSet isFresh, int[][] candidates) {
        this.judge = judge;
        this.weights = weights;
        all = fresh.parallelStream()
                .<Edge>mapMulti((offer, found) -> {
                    for (Profile other : judge.sharingBarcodeWith(offer)) {
                        if (!isFresh.get(other.place()) || offer.place() < other.place()) {
                            compare(offer, other, found);
                        }
                    }
                    for (int place : candidates[offer.place()]) {
                        boolean theirs =
                                place < offer.place() && Arrays.binarySearch(candidates[place], offer.place()) >= 0;
                        if (!theirs && !judge.sameBarcode(offer, index.at(place))) {
                            compare(offer, index.at(place), found);
                        }
                    }
                })
                .toList();
        overlap = new RangeOverlap(index, all);
        starts = new int[index.size() + 1];
        for (Edge edge : all) {
            starts[edge.a().place()]++;
            starts[edge.b().place()]++;
        }
        for (int place = 1; place < starts.length; place++) {
            starts[place] += starts[place - 1];
        }
        byOffer = new Edge[all.size() * 2];
        for (Edge edge : all) {
            byOffer[--starts[edge.a().place()]] = edge;
            byOffer[--starts[edge.b().place()]] = edge;
        }
    }

    private void compare(Profile offer, Profile other, Consumer<Edge> found) {
        Comparison comparison = judge.isHopeless(offer, other) ? null : judge.compareUnlessRuledOut(offer, other);
        if (comparison != null) {
            Edge edge = edge(offer, other, comparison);
            if (edge.basis() != Basis.TEXT || edge.own() > (edge.isPlain() ? FLOOR : Admission.MATCH)) {
                found.accept(edge);
            }
        }
    }

    public Edge edge(Profile offer, Profile other, Comparison comparison) {
        Basis basis = Basis.TEXT;
        if (judge.sameBarcode(offer, other)) {
            basis = Basis.BARCODE;
        } else if (comparison.samePartNumber() && comparison.value(Signal.SAME_BRAND) > 0) {
            basis = Basis.PART_NUMBER;
        }
        return Edge.of(
                offer, other, basis, comparison.score(weights), comparison.veto() == null, comparison.sharesACode());
    }

    public List<Edge> strongestFirst() {
        return strongestFirst(edge -> true);
    }

    List<Edge> strongestFirst(Predicate<Edge> wanted) {
        return all.parallelStream()
                .map(this::withLeads)
                .filter(wanted)
                .sorted(Edge::strongestFirst)
                .toList();
    }

    public Edge withLeads(Edge edge) {
        double leads = LEAD * (lead(edge, edge.a()) + lead(edge, edge.b()));
        return edge.scoring(edge.own() + leads + overlap.bonus(edge));
    }

    /** How far a pair is ahead of this end's best other candidate in the partner's shop. */
    private double lead(Edge edge, Profile end) {
        Profile partner = edge.across(end);
        double rival = FLOOR;
        for (int at = starts[end.place()]; at < starts[end.place() + 1]; at++) {
            Edge other = byOffer[at];
            Profile candidate = other.across(end);
            if (other.own() > rival && isAlternative(other, candidate, partner)) {
                // A candidate that is wanted elsewhere is that much less of a rival.
                rival = Math.max(rival, other.own() - Math.max(0, bestBesides(candidate, end) - WANTED));
            }
        }
        return Math.max(-MAX_LEAD, Math.min(MAX_LEAD, edge.own() - rival));
    }

    /** Whether the candidate clearly fits another offer of the same shop better. */
    boolean isSpokenFor(Profile candidate, Edge edge) {
        return bestBesides(candidate, edge.across(candidate)) > Math.max(edge.own() + CLEARLY_BETTER, 0);
    }

    /** The offer's best score with any other offer of this one's shop. */
    private double bestBesides(Profile offer, Profile known) {
        double best = FLOOR;
        for (int at = starts[offer.place()]; at < starts[offer.place() + 1]; at++) {
            Edge edge = byOffer[at];
            if (isAlternative(edge, edge.across(offer), known)) {
                best = Math.max(best, edge.own());
            }
        }
        return best;
    }

    private static boolean isAlternative(Edge edge, Profile candidate, Profile known) {
        return edge.isPlain() && candidate.shop() == known.shop() && candidate.place() != known.place();
    }

    @Nullable
    Edge between(Profile one, Profile another) {
        for (int at = starts[one.place()]; at < starts[one.place() + 1]; at++) {
            if (byOffer[at].across(one).place() == another.place()) {
                return byOffer[at];
            }
        }
        return null;
    }

    List<Edge> of(Profile offer) {
        return Arrays.asList(byOffer).subList(starts[offer.place()], starts[offer.place() + 1]);
    }
}
