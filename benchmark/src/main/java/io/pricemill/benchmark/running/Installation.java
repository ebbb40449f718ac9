package io.pricemill.benchmark.running;

import io.pricemill.benchmark.checking.Matching;
import io.pricemill.benchmark.checking.Truth;
import io.pricemill.benchmark.checking.WrongOutput;
import io.pricemill.benchmark.measuring.Cost;
import io.pricemill.benchmark.measuring.Run;
import io.pricemill.simulator.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A folder in which {@code ./pricemill} follows the workload with its default settings, and what it should hold. */
public final class Installation {
    private final Workload workload;
    private final Path folder;
    private final Truth truth = new Truth();
    private final Instant created = Instant.now();
    private int rounds;

    public Installation(Workload workload, Path folder) {
        this.workload = workload;
        this.folder = folder;
    }

    public Path folder() {
        return folder;
    }

    public Instant created() {
        return created;
    }

    public Truth truth() {
        return truth;
    }

    public Site site() {
        return new Site(folder.resolve("data/site"));
    }

    /** Has the shops show the first round that this folder has not seen, and returns its number. */
    public int nextRound(Duration delay) throws IOException {
        Files.writeString(folder.resolve("pricemill.yml"), Workload.configuration(workload.shops(), delay));
        workload.show(rounds);
        return rounds++;
    }

    /** Times {@code run --once} on the next round, then checks what it left and prints it. */
    public Run runOnce(String label, Duration delay) throws IOException, InterruptedException {
        int round = nextRound(delay);
        Program program = start("run", "--once");
        Cost cost = program.measure(databaseFolder());
        workload.shops().forEach(served -> truth.crawled(served.shop(), round));
        try (var database = new Database(databaseFolder())) {
            var run = new Run(cost, database.stages(program.began(), cost.seconds()), site().files());
            System.out.println("  " + label + ": " + run);
            int fresh = site().shopsFreshSince(program.began()).size();
            WrongOutput.unlessEqual(
                    "Fresh shops in status.json", fresh, workload.shops().size());
            check(database);
            return run;
        }
    }

    public Program start(String... words) throws IOException {
        return start(Map.of("PRICEMILL_PORT", "0"), words);
    }

    public Program start(Map<String, String> environment, String... words) throws IOException {
        List<String> command = new ArrayList<>(List.of(words));
        command.add(0, Program.ROOT.resolve("pricemill").toString());
        return new Program(folder, words[0], environment, command);
    }

    /** Checks the stored data and the site against the truth. Nothing may be running in the folder. */
    public void check() throws IOException {
        try (var database = new Database(databaseFolder())) {
            check(database);
        }
    }

    private void check(Database database) throws IOException {
        truth.check("the database", database.offers());
        site().check(truth);
        WrongOutput.unlessEqual("Points of history", database.historyPoints(), truth.historyPoints());
        if (!site().build().equals(database.liveBuild())) {
            throw new WrongOutput("The site's build is not the one that passed the live check");
        }
        Matching matching = truth.score(database.products());
        matching.check();
        System.out.printf(
                Locale.ROOT,
                "    right: every offer and price, stored and on the site; %,d points of history; %,d files; %s%n",
                truth.historyPoints(),
                site().files(),
                matching);
    }

    private Path databaseFolder() {
        return folder.resolve("data/postgres");
    }
}
