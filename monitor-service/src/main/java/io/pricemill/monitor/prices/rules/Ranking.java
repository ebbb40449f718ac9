package io.pricemill.monitor.prices.rules;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.pricemill.model.watches.Finding;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Orders findings for a message that may show only the first. */
final class Ranking {
    private Ranking() {}

    /** The watch with the fewest findings leads, so that a sale on a brand does not bury the one awaited product. */
    static List<Finding> of(List<Finding> findings) {
        Map<String, Long> counts = findings.stream()
                .flatMap(finding -> finding.watches().stream())
                .collect(groupingBy(Function.identity(), counting()));
        Comparator<Finding> byCrowd = Comparator.comparingLong(finding -> finding.watches().stream()
                .mapToLong(name -> counts.getOrDefault(name, 0L))
                .min()
                .orElseThrow());
        return findings.stream()
                .sorted(byCrowd.thenComparing(finding -> finding.target() == null)
                        .thenComparing(Ranking::percent, Comparator.reverseOrder())
                        .thenComparing(Finding::price)
                        .thenComparing(Finding::id))
                .toList();
    }

    private static BigDecimal percent(Finding finding) {
        return finding.drop() == null ? BigDecimal.ZERO : finding.drop().percent();
    }
}
