package io.pricemill.collector.crawling;

import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Decides which product page is asked for when. */
final class VisitOrder {
    private static final long NEVER = Long.MIN_VALUE;

    private VisitOrder() {}

    /**
     * New and longest-unread pages first, and equally overdue ones in the shop's order. Pages that failed last time
     * alternate with the others: they are retried early, yet can never use up the run.
     */
    static List<URI> of(List<URI> pages, ShopMemory memory) {
        Map<Boolean, List<URI>> byFailure = pages.stream()
                .sorted(Comparator.comparingLong(
                        url -> memory.lastVisitedInRun().getOrDefault(url.toString(), NEVER)))
                .collect(Collectors.partitioningBy(url -> memory.failing().contains(url.toString())));
        var sound = byFailure.getOrDefault(false, List.of()).iterator();
        var failing = byFailure.getOrDefault(true, List.of()).iterator();
        List<URI> order = new ArrayList<>();
        while (sound.hasNext() || failing.hasNext()) {
            if (sound.hasNext()) {
                order.add(sound.next());
            }
            if (failing.hasNext()) {
                order.add(failing.next());
            }
        }
        return order;
    }
}
