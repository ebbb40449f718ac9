package io.pricemill.benchmark.scenarios;

import io.pricemill.benchmark.checking.WrongOutput;
import io.pricemill.benchmark.measuring.Run;
import io.pricemill.benchmark.measuring.Seconds;
import io.pricemill.benchmark.measuring.Target;
import io.pricemill.benchmark.running.Installation;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.workload.ServedShop;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/**
 * One routine run with a delay. A shop's forced waiting is the delay between each two of the requests that it counted.
 * The delay is short, to end in minutes, so the time of the requests themselves weighs more than at the usual 2 s.
 */
final class PoliteRun {
    private static final Duration DELAY = Duration.ofMillis(75);

    private PoliteRun() {}

    static List<Target> measure(Bench bench) throws IOException, InterruptedException {
        Installation installation = bench.crawled();
        Instant began = Instant.now();
        Run run = installation.runOnce("One routine run, with a delay of " + DELAY.toMillis() + " ms", DELAY);
        double waiting = bench.workload().shops().stream()
                .mapToDouble(shop -> forcedWaiting(shop, began))
                .max()
                .orElseThrow();
        System.out.printf(Locale.ROOT, "  The slowest shop forces %.1f s of waiting%n", waiting);
        double afterStartUp = run.cost().seconds() - run.stages().startUp();
        return List.of(
                Target.atMost(1.1, "Polite run less start-up: times the forced waiting", afterStartUp / waiting));
    }

    private static double forcedWaiting(ServedShop served, Instant since) {
        List<Request> requests = served.requestsSince(since);
        int pauses = requests.size() - 1;
        double waiting = DELAY.multipliedBy(pauses).toMillis() / 1000.0;
        if (Seconds.between(requests.get(0).time(), requests.get(pauses).time()) < waiting) {
            throw new WrongOutput(served.shop().id() + " was asked faster than the delay allows");
        }
        return waiting;
    }
}
