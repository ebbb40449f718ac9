package io.pricemill.benchmark.scenarios;

import io.pricemill.benchmark.measuring.Cost;
import io.pricemill.benchmark.measuring.Run;
import io.pricemill.benchmark.measuring.Target;
import io.pricemill.benchmark.running.Installation;
import io.pricemill.simulator.workload.Workload;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/**
 * One first run on the same 19 shops, each ten times as large. At 80,000 listings a Shopify shop is past its list's
 * cap, so its first 25,000 are fetched again through its collections.
 */
final class Tenfold {
    private Tenfold() {}

    static List<Target> measure(Bench bench) throws IOException, InterruptedException {
        Cost usual = bench.firstRun().cost();
        try (Workload workload = Bench.serve(10 * bench.scale())) {
            Run large = new Installation(workload, bench.newFolder("tenfold")).runOnce("One first run", Duration.ZERO);
            Cost cost = large.cost();
            return List.of(
                    Target.atMost(12, "Ten times the listings: times the time", cost.seconds() / usual.seconds()),
                    Target.atMost(3, "Ten times the listings: times the memory", cost.mebibytes() / usual.mebibytes()),
                    Target.atMost(19_999, "Ten times the listings: the site's files", (double) large.siteFiles()));
        }
    }
}
