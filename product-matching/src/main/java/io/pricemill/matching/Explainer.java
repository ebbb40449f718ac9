package io.pricemill.matching;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.pricemill.matching.grouping.Admission;
import io.pricemill.matching.grouping.Edge;
import io.pricemill.matching.grouping.Round;
import io.pricemill.matching.index.Barcodes;
import io.pricemill.matching.index.Index;
import io.pricemill.matching.index.Profile;
import io.pricemill.matching.judging.Comparison;
import io.pricemill.matching.judging.Conflict;
import io.pricemill.matching.judging.Signal;
import io.pricemill.matching.judging.Weights;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Puts one pair through the steps of a matching, and says what each found. */
final class Explainer {
    private static final double WORTH_SHOWING = 0.05;

    private final Index index;
    private final Weights weights;
    private final Corrections corrections;
    private final Profile a;
    private final Profile b;
    private final Round round;
    private final Comparison comparison;
    private final Edge edge;

    Explainer(Index index, Weights weights, Corrections corrections, Profile a, Profile b) {
        this.index = index;
        this.weights = weights;
        this.corrections = corrections;
        this.a = a;
        this.b = b;
        round = new Round(index, weights, Stream.of(a, b).distinct().toList(), corrections);
        comparison = round.judge().compare(a, b);
        edge = round.edges().withLeads(round.edges().edge(a, b, comparison));
    }

    Explanation explain(Settled settled) {
        if (corrections.together().stream().anyMatch(bond -> bond.contains(a.key()) && bond.contains(b.key()))) {
            return explanation(Explanation.Outcome.MATCHED, Evidence.of(Basis.OPERATOR, a, b));
        }
        // The pair itself comes first: a conflict between the two says more than one between their companions.
        Admission.Decision decision = round.admission().decide(edge, List.of(edge.a()), List.of(edge.b()));
        List<Profile> left = productOf(edge.a(), settled);
        if (decision.ruling() != Admission.Ruling.SPLIT
                && decision.ruling() != Admission.Ruling.VETOED
                && !left.contains(edge.b())) {
            decision = round.admission().decide(edge, left, productOf(edge.b(), settled));
        }
        Explanation.Outcome outcome =
                decision.ruling().isDoubtful() ? Explanation.Outcome.DOUBTFUL : Explanation.Outcome.APART;
        return explanation(
                decision.ruling() == Admission.Ruling.JOIN ? Explanation.Outcome.MATCHED : outcome,
                reason(decision) + barcodeRemark());
    }

    private List<Profile> productOf(Profile offer, Settled settled) {
        List<Profile> offers = settled.productsOf(List.of(offer.key())).stream()
                .flatMap(List::stream)
                .map(index::find)
                .filter(Objects::nonNull)
                .toList();
        return offers.isEmpty() ? List.of(offer) : offers;
    }

    private String reason(Admission.Decision decision) {
        OfferName one = decision.a().key();
        OfferName another = decision.b().key();
        boolean direct = new OfferPair(one, another).equals(new OfferPair(a.key(), b.key()));
        return switch (decision.ruling()) {
            case JOIN -> Evidence.of(edge.basis(), a, b);
            case SPLIT -> direct ? "split by the operator" : "the operator split %s from %s".formatted(one, another);
            case VETOED ->
                direct
                        ? "they differ in " + difference(a, b)
                        : "%s and %s, of their products, differ in %s"
                                .formatted(one, another, difference(decision.a(), decision.b()));
            case UNLIKE -> "too little speaks for a match";
            case QUESTIONED ->
                (direct ? "they" : "%s and %s, of their products,".formatted(one, another)) + " may differ in "
                        + difference(decision.a(), decision.b());
            case WEAK -> "alike, but not enough to be sure";
            case AMBIGUOUS -> "%s fits %s, a different product, as well".formatted(one, another);
            case TAKEN -> "one shop sells %s and %s as different offers".formatted(one, another);
            case LOOSE -> "the other offers of their products are too unlike";
        };
    }

    private String difference(Profile one, Profile another) {
        String subject =
                requireNonNull(round.judge().compare(one, another).veto()).subject();
        return Evidence.readings(one, another).stream()
                .filter(reading -> reading.attribute().equals(subject))
                .findFirst()
                .map(reading -> "%s: %s against %s"
                        .formatted(
                                subject,
                                requireNonNullElse(reading.first(), "none"),
                                requireNonNullElse(reading.second(), "none")))
                .orElse(subject);
    }

    private String barcodeRemark() {
        boolean distrusted = a.barcode() != Barcodes.NONE
                && a.barcode() == b.barcode()
                && !round.judge().trustsBarcodeOf(a);
        return distrusted ? "; their barcode is on unlike offers, so it does not count" : "";
    }

    private Explanation explanation(Explanation.Outcome outcome, String reason) {
        List<Explanation.Point> points = new ArrayList<>();
        for (Signal signal : Signal.values()) {
            points.add(new Explanation.Point(signal.label(), weights.of(signal) * comparison.value(signal)));
        }
        for (Conflict conflict : comparison.conflicts()) {
            points.add(new Explanation.Point("different " + conflict.subject(), weights.of(conflict)));
        }
        points.add(new Explanation.Point(
                "lead over other candidates, and the shops' shared range", edge.score() - edge.own()));
        points.removeIf(point -> Math.abs(point.value()) < WORTH_SHOWING);
        points.sort(Comparator.comparingDouble(point -> -Math.abs(point.value())));
        return new Explanation(outcome, reason, Evidence.readings(a, b), points, edge.score());
    }
}
