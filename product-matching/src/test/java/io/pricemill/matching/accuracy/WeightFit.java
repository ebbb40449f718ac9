package io.pricemill.matching.accuracy;

import io.pricemill.matching.grouping.Edge;
import io.pricemill.matching.grouping.Round;
import io.pricemill.matching.judging.Comparison;
import io.pricemill.matching.judging.Conflict;
import io.pricemill.matching.judging.Signal;
import io.pricemill.matching.judging.Weights;
import io.pricemill.model.products.OfferPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Fits the weights, with each set counting the same and each weight held to its natural sign. */
final class WeightFit {
    private static final double RIDGE = 1;
    private static final int SIGNALS = Signal.values().length;
    private static final int SIZE = SIGNALS + Conflict.values().length;
    private static final int PAIRS_A_SET = 600;
    private static final Set<Signal> AGAINST = EnumSet.of(Signal.PRICE_GAP);
    private static final Set<Signal> EITHER_WAY = EnumSet.of(Signal.BASE, Signal.NO_PRICE);

    private WeightFit() {}

    /** Every candidate pair of the set that no conflict forbids. No earlier weights take part. */
    static List<Regression.Example> examples(LabelledSet set) {
        Round round = set.round(Weights.none());
        List<Regression.Example> examples = new ArrayList<>();
        for (Edge edge : round.edges().strongestFirst()) {
            OfferPair pair = edge.link().pair();
            double weight = set.weightOf(pair) * PAIRS_A_SET / set.matches().size();
            if (weight > 0 && edge.isPlain()) {
                examples.add(new Regression.Example(
                        values(set, round.judge().compare(edge.a(), edge.b())),
                        set.matches().contains(pair),
                        weight));
            }
        }
        return examples;
    }

    static Weights on(List<Regression.Example> examples) {
        // Each set has a starting score of its own, so that how often its pairs match does not bend the other weights.
        int[] signs = new int[SIZE + LabelledSet.NAMES.size()];
        Arrays.fill(signs, SIGNALS, SIZE, -1);
        for (Signal signal : Signal.values()) {
            signs[signal.ordinal()] = EITHER_WAY.contains(signal) ? 0 : AGAINST.contains(signal) ? -1 : 1;
        }
        double[] weights = Regression.fit(examples, signs, RIDGE);
        weights[Signal.BASE.ordinal()] += Arrays.stream(weights, SIZE, weights.length)
                .filter(start -> start != 0)
                .average()
                .orElseThrow();
        Weights fitted = Weights.none();
        for (Signal signal : Signal.values()) {
            fitted.signals().put(signal, rounded(weights[signal.ordinal()]));
        }
        for (Conflict conflict : Conflict.values()) {
            fitted.conflicts().put(conflict, rounded(weights[SIGNALS + conflict.ordinal()]));
        }
        return fitted;
    }

    private static double rounded(double weight) {
        return Math.round(weight * 100) / 100.0;
    }

    /** The lines of {@code weights.txt}. */
    static String written(Weights weights) {
        var lines = new StringBuilder();
        for (Signal signal : Signal.values()) {
            lines.append(String.format(Locale.ROOT, "signal   %-20s %6.2f%n", signal, weights.of(signal)));
        }
        for (Conflict conflict : Conflict.values()) {
            if (weights.of(conflict) != 0) {
                lines.append(String.format(Locale.ROOT, "conflict %-20s %6.2f%n", conflict, weights.of(conflict)));
            }
        }
        return lines.toString();
    }

    private static double[] values(LabelledSet set, Comparison comparison) {
        double[] values = new double[SIZE + LabelledSet.NAMES.size()];
        values[SIZE + LabelledSet.NAMES.indexOf(set.name())] = 1;
        for (Signal signal : Signal.values()) {
            values[signal.ordinal()] = comparison.value(signal);
        }
        comparison.conflicts().forEach(conflict -> values[SIGNALS + conflict.ordinal()] = 1);
        return values;
    }
}
