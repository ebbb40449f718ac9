package io.pricemill.acceptance.faults.checking;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The invariants that are broken, each with the rows or runs that break it. */
public record Findings(Map<Invariant, List<String>> breaches) {
    private static final int SHOWN = 8;

    public static Findings of(Evidence evidence) {
        Map<Invariant, List<String>> breaches = new EnumMap<>(Invariant.class);
        Stream.of(Invariant.values()).forEach(each -> breaches.put(each, each.breachesIn(evidence)));
        breaches.values().removeIf(List::isEmpty);
        return new Findings(breaches);
    }

    public Set<Invariant> broken() {
        return breaches.keySet();
    }

    /** Those that no waiting can mend. */
    public List<Invariant> brokenForGood() {
        return broken().stream().filter(each -> !each.mayMend()).toList();
    }

    @Override
    public String toString() {
        var text = new StringBuilder();
        breaches.forEach((invariant, found) -> {
            text.append("%s is broken, in %d places:\n".formatted(invariant, found.size()));
            found.stream().limit(SHOWN).forEach(breach -> text.append(breach.indent(2)));
        });
        return text.toString();
    }
}
