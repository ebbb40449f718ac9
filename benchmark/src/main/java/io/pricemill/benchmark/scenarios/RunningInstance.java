package io.pricemill.benchmark.scenarios;

import io.pricemill.benchmark.measuring.Median;
import io.pricemill.benchmark.measuring.Seconds;
import io.pricemill.benchmark.measuring.Target;
import io.pricemill.benchmark.running.Installation;
import io.pricemill.benchmark.running.Program;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.workload.ServedShop;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * An instance runs on the whole catalogue, and crawls one of the largest shops at a time, with 2% of it changed. The
 * time is from the last request that the shop gets until {@code status.json} shows the run.
 */
final class RunningInstance {
    private static final Duration REST = Duration.ofSeconds(5);

    private RunningInstance() {}

    static List<Target> measure(Bench bench) throws IOException, InterruptedException {
        Installation installation = bench.crawled();
        int round = installation.nextRound(Duration.ZERO);
        List<ServedShop> shops =
                bench.workload().shops().stream().limit(bench.repeats()).toList();
        List<Double> times = new ArrayList<>();
        try (Program instance = installation.start("run")) {
            instance.await("the start", () -> instance.hasSaid("Crawls start at"));
            for (ServedShop served : shops) {
                Thread.sleep(REST.toMillis());
                times.add(secondsUntilLive(served, installation, instance));
                installation.truth().crawled(served.shop(), round);
            }
            Thread.sleep(REST.toMillis());
        }
        installation.check();
        double median = Median.of(times, Double::doubleValue);
        return List.of(Target.atMost(5, "Running instance: seconds from a run's end to the live site", median));
    }

    private static double secondsUntilLive(ServedShop served, Installation installation, Program instance)
            throws IOException, InterruptedException {
        String shop = served.shop().id();
        Instant began = Instant.now();
        installation.start("crawl", shop).succeeds();
        instance.await(shop, () -> installation.site().shopsFreshSince(began).contains(shop));
        Instant live = Instant.now();
        List<Request> requests = served.requestsSince(began);
        double seconds = Seconds.between(requests.get(requests.size() - 1).time(), live);
        System.out.printf(Locale.ROOT, "  %s: live %.1f s after its last request%n", shop, seconds);
        return seconds;
    }
}
