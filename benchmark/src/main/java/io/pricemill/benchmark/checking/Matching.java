package io.pricemill.benchmark.checking;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** In percent: how many of the pairs of offers put together are one product, and how many such pairs were found. */
public record Matching(double precision, double recall) {
    private static final double LEAST_PRECISION = 99;
    private static final double LEAST_RECALL = 99;

    record Placement(long product, int trueProduct) {}

    static Matching of(List<Placement> offers) {
        double right = pairs(offers, offer -> offer);
        return new Matching(
                100 * right / Math.max(1, pairs(offers, Placement::product)),
                100 * right / Math.max(1, pairs(offers, Placement::trueProduct)));
    }

    /** So that no speed is bought with accuracy. */
    public void check() {
        if (precision < LEAST_PRECISION || recall < LEAST_RECALL) {
            throw new WrongOutput("Matching has %s, below %s%% or %s%%".formatted(this, LEAST_PRECISION, LEAST_RECALL));
        }
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "precision %.2f%%, recall %.2f%%", precision, recall);
    }

    private static long pairs(List<Placement> offers, Function<Placement, Object> group) {
        return offers.stream().collect(groupingBy(group, counting())).values().stream()
                .mapToLong(size -> size * (size - 1) / 2)
                .sum();
    }
}
