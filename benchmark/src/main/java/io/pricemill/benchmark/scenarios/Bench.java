package io.pricemill.benchmark.scenarios;

import io.pricemill.benchmark.measuring.Cost;
import io.pricemill.benchmark.measuring.Run;
import io.pricemill.benchmark.running.Installation;
import io.pricemill.benchmark.running.Scrapy;
import io.pricemill.simulator.http.Binding;
import io.pricemill.simulator.workload.Shop;
import io.pricemill.simulator.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the scenarios share: the shops, a data folder that has crawled them, and the runs made so far. */
public final class Bench {
    private final Path folder;
    private final double scale;
    private final int repeats;
    private final List<Cost> scrapyRuns = new ArrayList<>();
    private final List<Run> firstRuns = new ArrayList<>();
    private final List<Run> routineRuns = new ArrayList<>();
    private @Nullable Workload workload;
    private @Nullable Installation crawled;

    public Bench(Path folder, double scale, int repeats) {
        this.folder = folder;
        this.scale = scale;
        this.repeats = repeats;
    }

    static Workload serve(double scale) {
        List<Shop> shops = Shop.nineteen(scale);
        var served = new Workload(shops, Binding.LOOPBACK);
        int listings = shops.stream().mapToInt(Shop::size).sum();
        System.out.printf(
                Locale.ROOT, "  %d shops, %,d listings, %,.0f MB%n", shops.size(), listings, served.bytes() / 1e6);
        return served;
    }

    double scale() {
        return scale;
    }

    int repeats() {
        return repeats;
    }

    Path newFolder(String name) throws IOException {
        return Files.createTempDirectory(folder, name + "-");
    }

    Workload workload() {
        if (workload == null) {
            workload = serve(scale);
        }
        return workload;
    }

    /** The folder of the newest first run, which is made if there is none. */
    Installation crawled() throws IOException, InterruptedException {
        return crawled == null ? addFirstRun() : crawled;
    }

    /** After a failure, nobody knows what the folder holds. */
    public void forgetCrawled() {
        crawled = null;
    }

    Installation addFirstRun() throws IOException, InterruptedException {
        var installation = new Installation(workload(), newFolder("pricemill"));
        firstRuns.add(installation.runOnce("First run", Duration.ZERO));
        crawled = installation;
        return installation;
    }

    void addRoutineRun() throws IOException, InterruptedException {
        routineRuns.add(crawled().runOnce("Routine run", Duration.ZERO));
    }

    /** Makes one crawl, unless there are enough. */
    void addScrapyRun() throws IOException, InterruptedException {
        if (scrapyRuns.size() < repeats) {
            scrapyRuns.add(Scrapy.crawl(workload(), newFolder("scrapy")));
        }
    }

    Cost scrapy() {
        return Cost.median(scrapyRuns);
    }

    /** The median, or else one run made now. */
    Run firstRun() throws IOException, InterruptedException {
        if (firstRuns.isEmpty()) {
            addFirstRun();
        }
        return Run.median(firstRuns);
    }

    /** The median, with any runs that it lacks made now. */
    Run routineRun() throws IOException, InterruptedException {
        while (routineRuns.size() < repeats) {
            addRoutineRun();
        }
        return Run.median(routineRuns);
    }
}
