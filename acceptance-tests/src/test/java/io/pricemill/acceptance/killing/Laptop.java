package io.pricemill.acceptance.killing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Rows;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.shops.Item;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;

/** One data folder, on which {@code run --once} is killed and started again while the shops' prices change. */
final class Laptop implements AutoCloseable {
    private static final Duration LOOK_EVERY = Duration.ofMillis(10);

    private final Path folder;
    private final Operator operator;
    private final Market market;
    private final FakeDiscord discord = new FakeDiscord();

    Laptop(Path folder, Random dice) throws IOException {
        this.folder = folder;
        operator = new Operator(folder);
        market = new Market(dice);
        operator.configure(discord, "", market.entries());
    }

    /** False if the command ended by itself first, which it must then have done well. */
    boolean runUntil(Kill kill) throws Exception {
        market.changePrices();
        int requests = market.requests();
        long databaseStarts = databaseStarts();
        try (Program run = operator.types("run", "--once")) {
            Callable<Boolean> reached = switch (kill.landmark()) {
                case SERVERS_STARTING -> () -> run.err().contains("Starting");
                case SERVICES_STARTING -> () -> databaseStarts() > databaseStarts;
                case FIRST_REQUEST -> () -> market.requests() > requests;
                case FIRST_RELEASE -> () -> run.err().contains("released");
                case SUMMARY -> () -> run.out().contains("released");
            };
            await().atMost(Program.PATIENCE)
                    .pollInterval(LOOK_EVERY)
                    .until(() -> reached.call() || !run.handle().isAlive());
            Thread.sleep(kill.after().toMillis());
            if (!run.handle().isAlive()) {
                run.exitsWith(0);
                return false;
            }
            run.kill();
        }
        if (kill.withDatabase()) {
            killDatabase();
        }
        return true;
    }

    void runWhole() throws Exception {
        market.changePrices();
        operator.types("run", "--once").exitsWith(0);
        assertThat(operator.leftovers()).isEmpty();
    }

    /** After a whole run, compares with what the shops showed in each released one. Gives the number of points. */
    int checkHistory() throws Exception {
        Rows runs = operator.exports("runs");
        Rows offers = operator.exports("offers");
        Rows history = operator.exports("history");
        assertThat(runs.column("outcome")).isSubsetOf("released", "interrupted");
        for (String shop : market.shopIds()) {
            List<Instant> released = runs.of(shop).where("outcome", "released").column("started_at").stream()
                    .map(Instant::parse)
                    .toList();
            Map<String, String> titles =
                    offers.of(shop).rows().stream().collect(toMap(row -> row.get("id"), row -> row.get("title")));
            assertThat(pricesByTitle(history.of(shop), titles)).as(shop).isEqualTo(changesSeenAt(released));
            assertThat(pricesByTitle(offers.of(shop), titles))
                    .as(shop)
                    .isEqualTo(changesSeenAt(List.of(Instant.now())));
        }
        assertThat(operator.siteStatus().at("/shops").valueStream())
                .extracting(shop -> shop.path("offers").asInt())
                .containsOnly(market.shownAt(Instant.now()).size());
        return history.rows().size();
    }

    List<String> alerts() {
        return discord.messages();
    }

    private Map<String, List<BigDecimal>> changesSeenAt(List<Instant> crawls) {
        Map<String, List<BigDecimal>> changes = new HashMap<>();
        for (Instant crawl : crawls) {
            for (Item item : market.shownAt(crawl)) {
                List<BigDecimal> prices = changes.computeIfAbsent(item.name(), name -> new ArrayList<>());
                BigDecimal price = item.variants().get(0).price();
                if (prices.isEmpty() || !prices.get(prices.size() - 1).equals(price)) {
                    prices.add(price);
                }
            }
        }
        return changes;
    }

    private static Map<String, List<BigDecimal>> pricesByTitle(Rows table, Map<String, String> titles) {
        Map<String, List<BigDecimal>> prices = new HashMap<>();
        for (Map<String, String> row : table.rows()) {
            prices.computeIfAbsent(titles.get(row.get("id")), title -> new ArrayList<>())
                    .add(new BigDecimal(row.get("price")).setScale(2));
        }
        return prices;
    }

    private long databaseStarts() throws IOException {
        Path log = folder.resolve("data/pricemill.log");
        if (!Files.exists(log)) {
            return 0;
        }
        // A kill can cut a character in two, which readString would refuse.
        return new String(Files.readAllBytes(log), UTF_8)
                .lines()
                .filter(line -> line.contains("PostgreSQL is at"))
                .count();
    }

    /** The programs that the command unpacked into this folder and started. */
    private void killDatabase() {
        String programs = folder.resolve("data/postgres").toString();
        ProcessHandle.allProcesses()
                .filter(process -> process.info().command().orElse("").startsWith(programs))
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public void close() {
        killDatabase();
        market.close();
        discord.close();
    }
}
