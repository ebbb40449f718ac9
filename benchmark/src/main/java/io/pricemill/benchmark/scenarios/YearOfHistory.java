package io.pricemill.benchmark.scenarios;

import io.pricemill.benchmark.measuring.Run;
import io.pricemill.benchmark.measuring.Seconds;
import io.pricemill.benchmark.measuring.Target;
import io.pricemill.benchmark.running.Installation;
import io.pricemill.simulator.workload.ServedShop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Routine runs on one data folder, before and after {@code import history} gives it a year of changes. */
final class YearOfHistory {
    private static final int ROWS_A_FILE = 2_000_000;
    // The import is not what is measured, so it may as well be quick.
    private static final Map<String, String> ROOMY =
            Map.of("PRICEMILL_JAVA_OPTS", "-Xms1g -Xmx3g -XX:TieredStopAtLevel=4");

    private YearOfHistory() {}

    static List<Target> measure(Bench bench) throws IOException, InterruptedException {
        Run without = bench.routineRun();
        Installation installation = bench.crawled();
        importYear(bench, installation);
        installation.runOnce("Not counted, since it publishes the import", Duration.ZERO);
        List<Run> runs = new ArrayList<>();
        while (runs.size() < bench.repeats()) {
            runs.add(installation.runOnce("Routine run after a year", Duration.ZERO));
        }
        Run with = Run.median(runs);
        System.out.println("  Median without the year: " + without);
        System.out.println("  Median with it: " + with);
        double slowdown = with.cost().seconds() / without.cost().seconds();
        return List.of(Target.atMost(1.2, "A year of history: times a routine run without", slowdown));
    }

    private static void importYear(Bench bench, Installation installation) throws IOException, InterruptedException {
        Instant began = Instant.now();
        var past = new PastPrices(installation.created());
        List<String> rows = bench.workload().shops().stream()
                .map(ServedShop::shop)
                .flatMap(past::rows)
                .toList();
        Path file = installation.folder().resolve("year.csv");
        for (int from = 0; from < rows.size(); from += ROWS_A_FILE) {
            Files.write(file, List.of(PastPrices.HEADER));
            Files.write(file, rows.subList(from, Math.min(from + ROWS_A_FILE, rows.size())), StandardOpenOption.APPEND);
            installation
                    .start(ROOMY, "import", "history", file.toString(), "--no-publish")
                    .succeeds();
        }
        installation.truth().imported(rows.size());
        System.out.printf(Locale.ROOT, """
                  Imported the %,d points of 730 runs in %.0f s. Unlike real runs, that leaves no runs or releases
                  among the events, no dead rows and no raw pages, and its points are in the table of imported history.
                """, rows.size(), Seconds.between(began, Instant.now()));
    }
}
