package io.pricemill.acceptance.faults;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.pricemill.acceptance.faults.checking.Evidence;
import io.pricemill.acceptance.faults.injecting.Kind;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Counts the faults that really struck, and what came through them. */
final class Tally {
    private final Map<Kind, Integer> struck = new EnumMap<>(Kind.class);

    synchronized void add(Kind kind) {
        struck.merge(kind, 1, Integer::sum);
    }

    synchronized int total() {
        return struck.values().stream().mapToInt(Integer::intValue).sum();
    }

    synchronized Set<Kind> kinds() {
        return Set.copyOf(struck.keySet());
    }

    synchronized String report(Evidence.Stored stored) {
        var text = new StringBuilder(total() + " faults struck:\n");
        struck.forEach((kind, count) -> text.append("%5d %s\n".formatted(count, kind)));
        Map<String, Long> outcomes =
                stored.runs().stream().collect(groupingBy(run -> "" + run.outcome(), TreeMap::new, counting()));
        return text
                + "%d runs %s, %d events, %d offers, %d points of history"
                        .formatted(
                                stored.runs().size(),
                                outcomes,
                                stored.events().size(),
                                stored.offers().size(),
                                stored.history().size());
    }
}
