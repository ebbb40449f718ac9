package io.pricemill.acceptance.faults.checking;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Compares tables with the {@link Oracle}'s, row by row. */
final class DataChecks {
    private DataChecks() {}

    static Stream<String> offers(Evidence evidence) {
        return differences(new Oracle(evidence).offers(), evidence.stored().offers());
    }

    static Stream<String> history(Evidence evidence) {
        return differences(new Oracle(evidence).history(), evidence.stored().history());
    }

    static Stream<String> site(Evidence evidence) {
        return differences(new Oracle(evidence).offers(), evidence.observed().site());
    }

    private static <T> Stream<String> differences(List<T> implied, List<T> found) {
        Map<T, Integer> surplus = new LinkedHashMap<>();
        implied.forEach(row -> surplus.merge(row, -1, Integer::sum));
        found.forEach(row -> surplus.merge(row, 1, Integer::sum));
        return surplus.entrySet().stream()
                .filter(row -> row.getValue() != 0)
                .map(row -> (row.getValue() < 0 ? "lacks " : "should not have ") + row.getKey());
    }
}
