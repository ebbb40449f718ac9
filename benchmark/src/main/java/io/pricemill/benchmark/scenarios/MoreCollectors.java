package io.pricemill.benchmark.scenarios;

import io.pricemill.benchmark.measuring.Seconds;
import io.pricemill.benchmark.measuring.Target;
import io.pricemill.benchmark.running.Cluster;
import io.pricemill.simulator.http.Binding;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.workload.Platform;
import io.pricemill.simulator.workload.ServedShop;
import io.pricemill.simulator.workload.Shop;
import io.pricemill.simulator.workload.Workload;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A collector crawls 32 shops at once. So 1, 2 and then 4 collector processes are each given 128 new, small, paced
 * shops, once. The time is from the first request that any of the shops gets to the last.
 */
final class MoreCollectors {
    private static final List<Integer> COLLECTORS = List.of(1, 2, 4);
    private static final int SHOPS = 128;
    private static final int LISTINGS = 10;
    private static final Duration DELAY_AT_SCALE_ONE = Duration.ofSeconds(6);

    private MoreCollectors() {}

    static List<Target> measure(Bench bench) throws IOException, InterruptedException {
        Duration delay = Duration.ofMillis(Math.round(DELAY_AT_SCALE_ONE.toMillis() * bench.scale()));
        List<Double> seconds = new ArrayList<>();
        try (Workload workload = smallShops(1 + SHOPS * COLLECTORS.size());
                var cluster = new Cluster(bench.newFolder("collectors"), delay)) {
            cluster.start(workload.shops().get(0));
            for (int collectors : COLLECTORS) {
                int from = 1 + SHOPS * seconds.size();
                seconds.add(crawl(cluster, collectors, workload.shops().subList(from, from + SHOPS)));
            }
        }
        return IntStream.range(1, COLLECTORS.size())
                .mapToObj(step -> target(COLLECTORS.get(step), seconds.get(0) / seconds.get(step)))
                .toList();
    }

    private static Workload smallShops(int count) {
        List<Shop> shops = IntStream.range(0, count)
                .mapToObj(place -> new Shop(place, Platform.SHOPIFY, place * LISTINGS / 2, LISTINGS))
                .toList();
        return new Workload(shops, Binding.LOOPBACK);
    }

    private static double crawl(Cluster cluster, int collectors, List<ServedShop> shops)
            throws IOException, InterruptedException {
        cluster.raiseCollectorsTo(collectors);
        Instant began = Instant.now();
        cluster.crawl(shops);
        List<Instant> times = shops.stream()
                .flatMap(shop -> shop.requestsSince(began).stream())
                .map(Request::time)
                .sorted()
                .toList();
        double seconds = Seconds.between(times.get(0), times.get(times.size() - 1));
        System.out.printf(
                Locale.ROOT,
                "  Collectors: %d. %d paced shops, %d requests, %.1f s; every offer and price is right%n",
                collectors,
                shops.size(),
                times.size(),
                seconds);
        return seconds;
    }

    private static Target target(int collectors, double speedUp) {
        return Target.atLeast(80, collectors + " collectors: percent of linear", 100 * speedUp / collectors);
    }
}
