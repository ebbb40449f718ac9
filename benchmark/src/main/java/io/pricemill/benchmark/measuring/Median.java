package io.pricemill.benchmark.measuring;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** The middle figure, or the mean of the middle two. */
public final class Median {
    private Median() {}

    public static <T> double of(List<T> runs, ToDoubleFunction<T> figure) {
        double[] sorted = runs.stream().mapToDouble(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
