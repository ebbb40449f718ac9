package io.pricemill.acceptance.compose;

import static io.pricemill.acceptance.compose.Stack.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.compose.Stack.Replica;
import io.pricemill.acceptance.monitoring.RealPrometheus;
import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Rows;
import io.pricemill.acceptance.support.Web;
import io.pricemill.model.Service;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One {@link Stack}, with three collectors, through one mishap after another. */
class SeparateProcessesTest {
    private static final int SHOPS = 19;
    private static final int OFFERS = 10;

    @TempDir
    Path folder;

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    private final List<WatchedShop> shops = IntStream.rangeClosed(1, SHOPS)
            .mapToObj(number -> new WatchedShop("shop-" + number, SimulatedShop.shopify(Items.numbered(OFFERS))))
            .toList();

    @AfterEach
    void closeShops() {
        shops.forEach(WatchedShop::close);
    }

    @Test
    void threeCollectorsShareNineteenShopsAndTheStackOutlastsItsProcesses() throws Exception {
        RealPrometheus.assumeInstalled();
        var operator = new Operator(folder);
        operator.configure(
                discord, "", shops.stream().map(WatchedShop::configuration).toArray(String[]::new));

        try (var stack =
                new Stack(folder, Map.of("DISCORD_WEBHOOK", discord.url().toString()))) {
            stack.environmentOf("cli").forEach(operator::with);
            stack.up(3);

            try (var scraped = new ScrapedStack(folder, stack, shops)) {
                scraped.awaitEveryProcess();
                everyShopIsReleasedThoughOneCollectorIsKilledAndOneFreezes(stack, operator);

                scraped.crawlAgainAndCompareCounts();
                scraped.assertThatEveryShippedQueryReturnsData();
                scraped.awaitOnlyAlert("ServiceDown");
            }
            aDatabaseCrashAndADeadServiceAreReported(stack);
        }
    }

    private void everyShopIsReleasedThoughOneCollectorIsKilledAndOneFreezes(Stack stack, Operator operator)
            throws Exception {
        eventually(() -> assertThat(shops).allMatch(WatchedShop::reachedMidRun));
        List<Replica> collectors = stack.replicasOf(Service.COLLECTOR);
        Replica killed = collectors.get(0);
        Replica frozen = collectors.get(1);
        List<WatchedShop> ofKilled = shopsAskedBy(killed);
        List<WatchedShop> ofFrozen = shopsAskedBy(frozen);
        assertThat(List.of(
                        ofKilled.size(),
                        ofFrozen.size(),
                        shopsAskedBy(collectors.get(2)).size()))
                .containsExactlyInAnyOrder(7, 6, 6);

        killed.program().kill();
        frozen.program().freeze();
        try {
            shops.forEach(WatchedShop::goOn);
            eventually(() -> assertThat(ofFrozen).anyMatch(shop -> shop.runsBegun() == 2));
        } finally {
            frozen.program().thaw();
        }

        String status = stack.only(Service.PUBLISHER).url() + "/status.json";
        eventually(() -> assertThat(Web.json(status).get("shops").findValuesAsString("offers"))
                .hasSize(SHOPS)
                .containsOnly("" + OFFERS));
        Rows runs = operator.exports("runs").where("type", "crawl");
        assertThat(runs.where("outcome", "released").column("shop"))
                .hasSize(SHOPS)
                .doesNotHaveDuplicates();
        assertThat(runs.where("outcome", "interrupted").column("shop"))
                .containsExactlyInAnyOrderElementsOf(Stream.concat(ofKilled.stream(), ofFrozen.stream())
                        .map(WatchedShop::id)
                        .toList());
        assertThat(operator.exports("products").where("shops", "" + SHOPS).rows())
                .hasSize(OFFERS);
        eventually(() -> assertThat(stack.postgres().query("select instance from collector.collectors"))
                .as("the frozen collector has joined again")
                .hasSize(2));
        shops.forEach(WatchedShop::assertPaceWasKept);
    }

    private void aDatabaseCrashAndADeadServiceAreReported(Stack stack) throws Exception {
        Replica matcher = stack.only(Service.MATCHER);
        stack.postgres().crash();
        matcher.program().kill();
        eventually(() -> assertThat(discord.messages())
                .anyMatch(message -> message.startsWith("**The database does not answer")));
        stack.postgres().start();
        eventually(() -> assertThat(discord.messages())
                .anyMatch(message -> message.startsWith("**No heartbeats from the matcher")));

        stack.restart(matcher);
        eventually(() -> assertThat(discord.messages())
                .anyMatch(message -> message.contains("Recovered: No heartbeats from the matcher")));
        assertThat(discord.messages())
                .as("the outage is one incident, not one for each task that it stopped")
                .noneMatch(message -> message.contains("has trouble"));
    }

    /** By the collector's own count of requests. */
    private List<WatchedShop> shopsAskedBy(Replica collector) throws Exception {
        List<String> counts = Web.get(collector.url() + "/actuator/prometheus")
                .lines()
                .filter(line -> line.startsWith("pricemill_requests_total{") && !line.endsWith(" 0.0"))
                .toList();
        return shops.stream()
                .filter(shop -> counts.stream().anyMatch(line -> line.contains("shop=\"" + shop.id() + "\"")))
                .toList();
    }
}
