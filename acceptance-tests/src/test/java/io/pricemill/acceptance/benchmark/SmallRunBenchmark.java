package io.pricemill.acceptance.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.benchmark.measuring.Cost;
import io.pricemill.benchmark.measuring.Meter;
import io.pricemill.embedded.EmbeddedBroker;
import io.pricemill.embedded.EmbeddedDatabase;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times {@code run --once} on small shops, beside starting and stopping the two servers alone. Linux only. */
class SmallRunBenchmark {
    private static final int ROUNDS = 3;

    @TempDir
    Path folder;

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
                var operator = new Operator(own)
                        .with("PRICEMILL_SHARED_CLASSES", "off")
                        .with("PRICEMILL_JAVA_OPTS", "");
                operator.configure(
                        discord,
                        "",
                        Operator.shop("alder", alder),
                        Operator.shop("birch", birch),
                        Operator.shop("cedar", cedar));
                for (String start : List.of("first", "later")) {
                    costs.computeIfAbsent(start, key -> new ArrayList<>())
                            .add(cost(own.resolve("data/postgres"), () -> operator.types("run", "--once")));
                    costs.computeIfAbsent(start + " peer", key -> new ArrayList<>())
                            .add(cost(
                                    peer.resolve("postgres"),
                                    () -> Program.java(peer, getClass().getName())));
                }
                assertThat(operator.exports("offers").rows()).hasSize(950);
            }
        }
        for (String start : List.of("first", "later")) {
            Cost own = Cost.median(costs.get(start));
            Cost peer = Cost.median(costs.get(start + " peer"));
            System.out.printf(
                    Locale.ROOT,
                    "%s run: %.1f s, %.0f MiB; servers alone: %.1f s, %.0f MiB; ratios %.1f and %.1f%n",
                    start,
                    own.seconds(),
                    own.mebibytes(),
                    peer.seconds(),
                    peer.mebibytes(),
                    own.seconds() / peer.seconds(),
                    own.mebibytes() / peer.mebibytes());
        }
    }

    private static Cost cost(Path databaseFolder, Callable<Program> start) throws Exception {
        Instant began = Instant.now();
        Program program = start.call();
        Cost cost = Meter.untilItEnds(program.handle(), began, databaseFolder);
        program.exitsWith(0);
        return cost;
    }
}
