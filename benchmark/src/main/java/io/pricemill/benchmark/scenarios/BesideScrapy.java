package io.pricemill.benchmark.scenarios;

import io.pricemill.benchmark.measuring.Cost;
import io.pricemill.benchmark.measuring.Run;
import io.pricemill.benchmark.measuring.Target;
import java.io.IOException;
import java.util.List;

/** The whole of {@code run --once} against Scrapy's crawl alone, in turn and with no delay. */
final class BesideScrapy {
    private static final double MEMORY_MEBIBYTES = 1536;

    private BesideScrapy() {}

    /** Each on an empty data folder. */
    static List<Target> firstRun(Bench bench) throws IOException, InterruptedException {
        for (int repeat = 0; repeat < bench.repeats(); repeat++) {
            bench.addScrapyRun();
            bench.addFirstRun();
        }
        return compare("First run", bench.firstRun(), bench.scrapy(), 1.0);
    }

    /** Each after another 2% of the listings have changed. Scrapy's work is the same in any round. */
    static List<Target> routineRun(Bench bench) throws IOException, InterruptedException {
        for (int repeat = 0; repeat < bench.repeats(); repeat++) {
            bench.addScrapyRun();
            bench.addRoutineRun();
        }
        return compare("Routine run", bench.routineRun(), bench.scrapy(), 0.5);
    }

    private static List<Target> compare(String label, Run own, Cost scrapy, double mostTimes) {
        System.out.println("  Median of Scrapy: " + scrapy);
        System.out.println("  Median of Pricemill: " + own);
        return List.of(
                Target.atMost(
                        mostTimes, label + ": times Scrapy's crawl", own.cost().seconds() / scrapy.seconds()),
                Target.atMost(
                        MEMORY_MEBIBYTES,
                        label + ": peak memory in MiB",
                        own.cost().mebibytes()));
    }
}
