package io.pricemill.simulator.workload;

import io.pricemill.simulator.http.Response;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** A shop's listings, cut into pages that are rendered before anyone asks. */
final class Pages {
    private final List<Listing> listings;
    private final int listingsAPage;
    private final BiFunction<List<Listing>, Integer, Response> renderer;
    private volatile List<Response> rendered = List.of();
    private int renderedRound;

    /** The renderer is given one page's listings, and the round. */
    Pages(List<Listing> listings, int listingsAPage, BiFunction<List<Listing>, Integer, Response> renderer) {
        this.listings = listings;
        this.listingsAPage = listingsAPage;
        this.renderer = renderer;
    }

    int count() {
        return (listings.size() + listingsAPage - 1) / listingsAPage;
    }

    /** Counted from 1. */
    Optional<Response> page(int number) {
        return number >= 1 && number <= count() ? Optional.of(rendered.get(number - 1)) : Optional.empty();
    }

    /** Renders the pages that differ in this round. */
    synchronized void show(int round) {
        rendered = IntStream.range(0, count())
                .mapToObj(index -> pageIn(round, index))
                .toList();
        renderedRound = round;
    }

    long bytes() {
        return rendered.stream().mapToLong(page -> page.body().length).sum();
    }

    private Response pageIn(int round, int index) {
        int from = index * listingsAPage;
        List<Listing> own = listings.subList(from, Math.min(from + listingsAPage, listings.size()));
        boolean unchanged = !rendered.isEmpty()
                && own.stream().allMatch(listing -> listing.changesUntil(round) == listing.changesUntil(renderedRound));
        return unchanged ? rendered.get(index) : renderer.apply(own, round);
    }
}
