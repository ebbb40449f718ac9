package io.pricemill.benchmark.scenarios;

import io.pricemill.simulator.workload.Listing;
import io.pricemill.simulator.workload.Shop;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The changes of 730 runs before a first crawl: the workload's rounds backwards, so that they end at its prices. */
final class PastPrices {
    static final String HEADER = "shop,id,at,price,currency,availability";

    private static final int RUNS = 730;
    private static final Duration BETWEEN_RUNS = Duration.ofHours(12);

    private final List<String> times;

    PastPrices(Instant firstCrawl) {
        Instant end = firstCrawl.truncatedTo(ChronoUnit.SECONDS);
        times = IntStream.rangeClosed(0, RUNS)
                .mapToObj(
                        runsAgo -> end.minus(BETWEEN_RUNS.multipliedBy(runsAgo)).toString())
                .toList();
    }

    /** For {@code import history}. */
    Stream<String> rows(Shop shop) {
        String shopId = shop.id();
        return shop.listings().stream()
                .flatMap(listing -> IntStream.rangeClosed(1, RUNS)
                        .filter(listing::changesIn)
                        .boxed()
                        .flatMap(runsAgo -> rows(shopId, listing, runsAgo)));
    }

    private Stream<String> rows(String shop, Listing listing, int runsAgo) {
        return listing.offers(runsAgo - 1).stream()
                .map(offer -> String.join(
                        ",",
                        shop,
                        Long.toString(offer.id()),
                        times.get(runsAgo),
                        offer.price().toPlainString(),
                        "USD",
                        offer.inStock() ? "in_stock" : "out_of_stock"));
    }
}
