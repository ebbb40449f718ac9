package io.pricemill.matching.accuracy;

import java.util.List;

/** Logistic regression with a ridge penalty, in which each weight is held to a sign. */
final class Regression {
    private static final int NEWTON_STEPS = 12;
    private static final int SWEEPS = 2_000;

    record Example(double[] values, boolean match, double weight) {}

    private Regression() {}

    /** A sign is 1, -1, or 0 for a weight that may be either. */
    static double[] fit(List<Example> examples, int[] signs, double ridge) {
        int size = signs.length;
        double[] weights = new double[size];
        for (int step = 0; step < NEWTON_STEPS; step++) {
            double[] slope = new double[size];
            double[][] curve = new double[size][size];
            examples.forEach(example -> add(example, weights, slope, curve));
            for (int at = 0; at < size; at++) {
                double penalty = signs[at] == 0 ? ridge / 100 : ridge;
                slope[at] += penalty * weights[at];
                curve[at][at] += penalty;
            }
            descend(weights, slope, curve, signs);
        }
        return weights;
    }

    private static void add(Example example, double[] weights, double[] slope, double[][] curve) {
        double[] values = example.values();
        double score = 0;
        for (int at = 0; at < values.length; at++) {
            score += weights[at] * values[at];
        }
        double chance = 1 / (1 + Math.exp(-score));
        for (int row = 0; row < values.length; row++) {
            if (values[row] == 0) {
                continue;
            }
            slope[row] += example.weight() * (chance - (example.match() ? 1 : 0)) * values[row];
            for (int column = 0; column < values.length; column++) {
                curve[row][column] += example.weight() * chance * (1 - chance) * values[row] * values[column];
            }
        }
    }

    /** Minimises the quadratic one weight at a time, which is what lets a weight stop at zero. */
    private static void descend(double[] weights, double[] slope, double[][] curve, int[] signs) {
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int at = 0; at < weights.length; at++) {
                double wanted = weights[at] - slope[at] / curve[at][at];
                double move = (wanted * signs[at] < 0 ? 0 : wanted) - weights[at];
                weights[at] += move;
                for (int other = 0; other < weights.length; other++) {
                    slope[other] += move * curve[at][other];
                }
            }
        }
    }
}
