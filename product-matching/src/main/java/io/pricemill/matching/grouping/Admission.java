package io.pricemill.matching.grouping;

import io.pricemill.matching.Basis;
import io.pricemill.matching.Corrections;
import io.pricemill.matching.index.Profile;
import io.pricemill.matching.judging.Comparison;
import io.pricemill.matching.judging.Conflict;
import io.pricemill.matching.judging.Judge;
import io.pricemill.matching.judging.Signal;
import io.pricemill.matching.judging.Weights;
import io.pricemill.model.products.OfferPair;
import java.util.List;
import java.util.Optional;

/** Decides whether a pair may join its two groups. */
public final class Admission {
    /** Scores from which a pair matches, and from which it is worth a person's time. */
    static final double MATCH = 0.15;

    private static final double DOUBT = -1.5;
    private static final double PART_NUMBER_MATCH = -3;
    /** What a pair must score by itself to add a second offer of one shop. */
    private static final double SECOND_OF_SHOP = 0.75;

    private static final double SECOND_WITH_CODE = -0.5;
    /** What the other pairs of two groups must average. */
    private static final double COMPANIONS = -3;

    private static final double WORST_COMPANION = -10;
    /** A rival that scores within this much fits as well. */
    private static final double TIE = 0.7;

    /** This close, two named variants of one shop leave the choice open for an offer with no companions. */
    private static final double DEAD_HEAT = 0.02;

    private final Judge judge;
    private final Weights weights;
    private final Edges edges;
    private final Corrections corrections;

    /** The ruling on a pair. */
    public enum Ruling {
        JOIN,
        /** The operator split two of the offers. */
        SPLIT,
        /** Two of the offers conflict. */
        VETOED,
        /** The product has an offer of that shop already. */
        TAKEN,
        UNLIKE,
        WEAK,
        /** Two of the offers differ in what may be only wording. */
        QUESTIONED,
        /** An offer fits another product as well as this one. */
        AMBIGUOUS,
        /** The rest of the two groups are too unlike. */
        LOOSE;

        public boolean isDoubtful() {
            return compareTo(WEAK) >= 0;
        }
    }

    /** A ruling, and the two offers that it rests on. */
    public record Decision(Ruling ruling, Profile a, Profile b) {}

    public Admission(Judge judge, Weights weights, Edges edges, Corrections corrections) {
        this.judge = judge;
        this.weights = weights;
        this.edges = edges;
        this.corrections = corrections;
    }

    static boolean isWorthAsking(Edge edge) {
        return edge.basis() != Basis.TEXT || Math.max(edge.score(), edge.own()) >= DOUBT;
    }

    /** The groups are those of the edge's first and second offer. Every offer of one is held against all of the other. */
    public Decision decide(Edge edge, List<Profile> left, List<Profile> right) {
        if (left.size() + right.size() == 2
                && edge.isPlain()
                && edge.a().shop() != edge.b().shop()
                && !isSplit(edge.a(), edge.b())) {
            return onItsMerits(edge, left, right, 0);
        }
        Decision taken = null;
        Decision questioned = null;
        long thousandths = 0;
        int pairs = 0;
        for (Profile a : left) {
            for (Profile b : right) {
                if (isSplit(a, b)) {
                    return new Decision(Ruling.SPLIT, a, b);
                }
                Edge known = edges.between(a, b);
                if (known != null && known.isPlain()) {
                    thousandths += asCompanion(known.own());
                    pairs++;
                    continue;
                }
                Comparison comparison = judge.compareUnlessRuledOut(a, b);
                if (comparison == null) {
                    return new Decision(Ruling.VETOED, a, b);
                }
                if (comparison.veto() != null) {
                    questioned = new Decision(Ruling.QUESTIONED, a, b);
                }
                if (a.shop() != b.shop()) {
                    thousandths += asCompanion(comparison.score(weights));
                    pairs++;
                } else if (edge.basis() != Basis.BARCODE && !isListedTwice(edge, comparison)) {
                    taken = new Decision(Ruling.TAKEN, a, b);
                }
            }
        }
        if (taken != null) {
            return taken;
        }
        if (questioned != null && (edge.basis() != Basis.BARCODE || !edge.isPlain())) {
            return isWorthAsking(edge) ? questioned : new Decision(Ruling.UNLIKE, edge.a(), edge.b());
        }
        return onItsMerits(edge, left, right, pairs > 1 ? thousandths / 1000.0 / pairs : 0);
    }

    /** In whole thousandths, so that a sum does not depend on the order of its terms. */
    private static long asCompanion(double score) {
        return Math.round(1000 * Math.max(WORST_COMPANION, score));
    }

    private Decision onItsMerits(Edge edge, List<Profile> left, List<Profile> right, double companions) {
        if (edge.basis() == Basis.BARCODE) {
            return new Decision(Ruling.JOIN, edge.a(), edge.b());
        }
        if (edge.basis() == Basis.PART_NUMBER ? edge.own() < PART_NUMBER_MATCH : edge.score() < MATCH) {
            return new Decision(isWorthAsking(edge) ? Ruling.WEAK : Ruling.UNLIKE, edge.a(), edge.b());
        }
        if (edge.basis() == Basis.TEXT && companions < COMPANIONS) {
            return new Decision(Ruling.LOOSE, edge.a(), edge.b());
        }
        return ambiguity(edge, edge.a(), left)
                .or(() -> ambiguity(edge, edge.b(), right))
                .orElseGet(() -> new Decision(Ruling.JOIN, edge.a(), edge.b()));
    }

    private boolean isSplit(Profile a, Profile b) {
        return !corrections.apart().isEmpty() && corrections.apart().contains(new OfferPair(a.key(), b.key()));
    }

    private boolean isListedTwice(Edge edge, Comparison ofOneShop) {
        boolean oneCode = edge.sharesACode() && ofOneShop.sharesACode();
        return edge.own() >= (oneCode ? SECOND_WITH_CODE : SECOND_OF_SHOP)
                && ofOneShop.veto() == null
                && !ofOneShop.readsAsTwoVariants()
                && ofOneShop.score(weights) >= COMPANIONS;
    }

    /** An offer with no size fits both sizes of a thing equally. */
    private Optional<Decision> ambiguity(Edge edge, Profile end, List<Profile> group) {
        Profile partner = edge.across(end);
        for (Edge other : edges.of(end)) {
            Profile rival = other.across(end);
            boolean asGood = other.isPlain()
                    && other.basis().compareTo(edge.basis()) <= 0
                    && other.own() >= edge.own() - TIE
                    && (other.sharesACode() || !edge.sharesACode());
            if (asGood
                    && rival.place() != partner.place()
                    && areDifferentVariants(partner, rival, group.size() == 1 && isDeadHeat(edge, other))
                    && !edges.isSpokenFor(rival, other)
                    && fitsAll(rival, group)) {
                return Optional.of(new Decision(Ruling.AMBIGUOUS, end, rival));
            }
        }
        return Optional.empty();
    }

    /** The offer's whole name is in both, and it says nothing of what tells them apart. */
    private boolean isDeadHeat(Edge edge, Edge other) {
        return other.own() >= edge.own() - DEAD_HEAT
                && judge.compare(edge.a(), edge.b()).value(Signal.NAME_WITHIN) > 0;
    }

    private boolean fitsAll(Profile rival, List<Profile> group) {
        return group.stream()
                .allMatch(member -> !isSplit(member, rival) && judge.compareUnlessRuledOut(member, rival) != null);
    }

    /** Two sizes at one price are one thing repackaged, and either will do. */
    private boolean areDifferentVariants(Profile partner, Profile rival, boolean deadHeat) {
        Edge known = edges.between(partner, rival);
        if (known != null && known.isPlain()) {
            return false;
        }
        Comparison comparison = judge.compare(partner, rival);
        Conflict veto = comparison.veto();
        boolean namesDiffer = comparison.conflicts().contains(Conflict.ONLY_WORD)
                || comparison.conflicts().contains(Conflict.VARIANT_NAME);
        if (deadHeat && partner.shop() == rival.shop() && namesDiffer) {
            return true;
        }
        boolean repackaged = veto == Conflict.SIZE && comparison.value(Signal.SAME_PRICE) > 0;
        return veto != null
                && veto != Conflict.BARCODE
                && veto.force().compareTo(Conflict.Force.UNLESS_BARCODE) <= 0
                && !repackaged;
    }
}
