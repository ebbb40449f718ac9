package io.pricemill.matching.judging;

import io.pricemill.matching.titles.DataFile;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What each signal and each conflict adds to a score, which is about the log odds of a match. Unlisted is zero. */
public record Weights(Map<Signal, Double> signals, Map<Conflict, Double> conflicts) {
    private static final Double ZERO = 0.0;

    public static Weights none() {
        return new Weights(new EnumMap<>(Signal.class), new EnumMap<>(Conflict.class));
    }

    public static Weights standard() {
        Weights weights = none();
        for (String line : DataFile.lines(Weights.class, "weights.txt")) {
            List<String> cells = List.of(line.split(" +"));
            Double weight = Double.valueOf(cells.get(2));
            if (cells.get(0).equals("signal")) {
                weights.signals.put(Signal.valueOf(cells.get(1)), weight);
            } else {
                weights.conflicts.put(Conflict.valueOf(cells.get(1)), weight);
            }
        }
        return weights;
    }

    public double of(Signal signal) {
        return signals.getOrDefault(signal, ZERO);
    }

    public double of(Conflict conflict) {
        return conflicts.getOrDefault(conflict, ZERO);
    }
}
