package io.pricemill.acceptance.faults.checking;

import static java.util.stream.Collectors.toSet;

import io.pricemill.acceptance.faults.checking.Evidence.OfferRow;
import io.pricemill.acceptance.faults.checking.Evidence.Run;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
        List<OfferRow> implied = new Oracle(evidence)
                .offers().stream().map(OfferRow::asPublished).toList();
        return differences(implied, evidence.observed().site());
    }

    static Stream<String> editions(Evidence evidence) {
        var oracle = new Oracle(evidence);
        return evidence.stored().runs().stream()
                .map(Run::shop)
                .distinct()
                .flatMap(shop -> strayEdition(
                        shop, oracle.editionsOf(shop), evidence.observed().editions())
                        .stream());
    }

    private static Optional<String> strayEdition(
            String shop, List<Set<OfferRow>> states, List<List<OfferRow>> editions) {
        int reached = 0;
        for (List<OfferRow> edition : editions) {
            Set<OfferRow> shown =
                    edition.stream().filter(offer -> offer.shop().equals(shop)).collect(toSet());
            int state = states.indexOf(shown);
            if (state < reached) {
                String what = state < 0 ? "offers that no release implies" : "an earlier release again";
                return Optional.of("edition %d showed %s, for %s".formatted(editions.indexOf(edition), what, shop));
            }
            reached = state;
        }
        return Optional.empty();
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
