package io.pricemill.matching.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.matching.Matcher;
import io.pricemill.matching.judging.Weights;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Prints the accuracy on the labelled sets and on unseen title pairs, and the weights that fit the sets. */
class AccuracyBenchmark {
    @Test
    void printAccuracy() {
        List<LabelledSet> sets =
                LabelledSet.NAMES.stream().map(LabelledSet::read).toList();
        Map<String, List<Regression.Example>> examples = new LinkedHashMap<>();
        sets.forEach(set -> examples.put(set.name(), WeightFit.examples(set)));

        System.out.printf("%-16s %6s %10s %7s %9s %14s%n", "", "F1", "precision", "recall", "blocking", "F1, left out");
        for (LabelledSet set : sets) {
            LabelledSet.Score score = set.score(Weights.standard());
            Weights onOthers = WeightFit.on(examples.entrySet().stream()
                    .filter(other -> !other.getKey().equals(set.name()))
                    .flatMap(other -> other.getValue().stream())
                    .toList());
            System.out.printf(
                    Locale.ROOT,
                    "%-16s %6.1f %10.1f %7.1f %9.1f %14.1f%n",
                    set.name(),
                    score.f1(),
                    score.precision(),
                    score.recall(),
                    set.blockingRecall(),
                    set.score(onOthers).f1());
        }
        printPairs("pairs.tsv");
        printPairs("unseen-pairs.tsv");

        Weights fitted =
                WeightFit.on(examples.values().stream().flatMap(List::stream).toList());
        System.out.println("\n" + WeightFit.written(fitted));
        assertThat(WeightFit.written(Weights.standard()))
                .as("weights.txt holds the lines above")
                .isEqualTo(WeightFit.written(fitted));
    }

    private static void printPairs(String file) {
        var matcher = new Matcher(List.of());
        for (boolean match : List.of(true, false)) {
            List<TitlePair> pairs = TitlePair.in(file).stream()
                    .filter(pair -> pair.match() == match)
                    .toList();
            System.out.printf(
                    "%s: %d of %d %s pairs merged%n",
                    file,
                    pairs.stream().filter(pair -> pair.isMergedBy(matcher)).count(),
                    pairs.size(),
                    match ? "must" : "must-not");
        }
    }
}
