package io.pricemill.acceptance.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.embedded.EmbeddedBroker;
import io.pricemill.embedded.EmbeddedDatabase;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times {@code run --once} on small shops, beside starting and stopping the two servers alone. Linux only. */
class SmallRunBenchmark {
    private static final int ROUNDS = 3;

    @TempDir
    Path folder;

    private record Cost(double seconds, long mebibytes) {}

    /** The peer. */
    public static void main(String[] args) {
        var database = CompletableFuture.supplyAsync(() -> EmbeddedDatabase.start(Path.of("postgres")));
        EmbeddedBroker.start(Path.of("kafka")).close();
        database.join().close();
        System.exit(0);
    }

    @Test
    void measure() throws Exception {
        Map<String, List<Cost>> costs = new LinkedHashMap<>();
        try (var discord = new FakeDiscord();
                var alder = SimulatedShop.shopify(Items.numbered(600));
                var birch = SimulatedShop.wooCommerce(Items.numbered(300));
                var cedar = SimulatedShop.sitemap(Items.numbered(50))) {
            for (int round = 0; round < ROUNDS; round++) {
                Path own = Files.createDirectory(folder.resolve("pricemill" + round));
                Path peer = Files.createDirectory(folder.resolve("peer" + round));
                var operator = new Operator(own);
                operator.configure(
                        discord,
                        "",
                        Operator.shop("alder", alder),
                        Operator.shop("birch", birch),
                        Operator.shop("cedar", cedar));
                for (String start : List.of("first", "later")) {
                    costs.computeIfAbsent(start, key -> new ArrayList<>())
                            .add(cost(own, () -> operator.types("run", "--once")));
                    costs.computeIfAbsent(start + " peer", key -> new ArrayList<>())
                            .add(cost(peer, () -> Program.java(peer, getClass().getName())));
                }
                assertThat(operator.exports("offers").rows()).hasSize(950);
            }
        }
        for (String start : List.of("first", "later")) {
            Cost own = median(costs.get(start));
            Cost peer = median(costs.get(start + " peer"));
            System.out.printf(
                    Locale.ROOT,
                    "%s run: %.1f s, %d MiB; servers alone: %.1f s, %d MiB; ratios %.1f and %.1f%n",
                    start,
                    own.seconds(),
                    own.mebibytes(),
                    peer.seconds(),
                    peer.mebibytes(),
                    own.seconds() / peer.seconds(),
                    (double) own.mebibytes() / peer.mebibytes());
        }
    }

    private static Cost cost(Path folder, Callable<Program> start) throws Exception {
        long began = System.nanoTime();
        long peak = 0;
        Program program = start.call();
        while (!program.handle()
                .onExit()
                .thenApply(ended -> true)
                .completeOnTimeout(false, 200, TimeUnit.MILLISECONDS)
                .join()) {
            Stream<ProcessHandle> postgres = Operator.processesIn(folder)
                    .flatMap(server -> Stream.concat(Stream.of(server), server.descendants()));
            peak = Math.max(
                    peak,
                    Stream.concat(Stream.of(program.handle()), postgres)
                            .distinct()
                            .mapToLong(SmallRunBenchmark::kibibytes)
                            .sum());
        }
        double seconds = (System.nanoTime() - began) / 1e9;
        program.exitsWith(0);
        return new Cost(seconds, peak / 1024);
    }

    /** Proportional set size, so that the memory that PostgreSQL's processes share is counted once. */
    private static long kibibytes(ProcessHandle process) {
        try {
            return Files.readAllLines(Path.of("/proc", "" + process.pid(), "smaps_rollup")).stream()
                    .filter(line -> line.startsWith("Pss:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }

    private static Cost median(List<Cost> costs) {
        return new Cost(
                costs.stream().mapToDouble(Cost::seconds).sorted().toArray()[ROUNDS / 2],
                costs.stream().mapToLong(Cost::mebibytes).sorted().toArray()[ROUNDS / 2]);
    }
}
