package io.pricemill.matching.benchmark;

import java.util.List;
import java.util.Random;

/**
 * A way in which near twins differ.
 *
 * @param stated the share of product lines whose titles state it
 * @param widest the most values that one line comes in
 * @param priceStep how much dearer each value is than the one before
 */
record Axis(List<Term> values, double stated, int widest, double priceStep) {
    static Axis of(double stated, int widest, double priceStep, String values) {
        return new Axis(Term.list(values), stated, widest, priceStep);
    }

    /** The values of one line. They are neighbours, as 50 ml and 75 ml are. */
    List<Term> draw(Random random) {
        if (random.nextDouble() >= stated) {
            return List.of();
        }
        int count = 1 + random.nextInt(widest);
        int first = random.nextInt(values.size() - count + 1);
        return values.subList(first, first + count);
    }
}
