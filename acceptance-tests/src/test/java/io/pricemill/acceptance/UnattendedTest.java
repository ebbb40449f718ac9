package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Web;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.http.LoopbackServer;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnattendedTest {
    @TempDir
    Path folder;

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    @AutoClose
    private final LoopbackServer deadMansSwitch = new LoopbackServer();

    @AutoClose
    private final SimulatedShop alder = SimulatedShop.shopify(Items.numbered(5));

    @AutoClose
    private final SimulatedShop birch = SimulatedShop.shopify(Items.numbered(3));

    @AutoClose
    private final SimulatedShop cedar = SimulatedShop.shopify(Items.numbered(2));

    private Operator operator;

    @BeforeEach
    void sitDown() {
        operator = new Operator(folder);
        deadMansSwitch.serve(request -> Response.text(200, "OK"));
    }

    @Test
    void aRunningInstanceFollowsItsShopsAndIsWatchedFromOutside() throws Exception {
        configure(Operator.shop("birch", birch));
        cedar.intercept(request -> Optional.of(Response.stall()));
        try (Program running = operator.types("run")) {
            String site = running.awaitLine("Site:");
            String console = running.awaitLine("Console:");
            awaitOnTheSite("birch 3");
            eventually(() -> assertThat(deadMansSwitch.requests()).hasSize(1));

            configure(
                    Operator.shop("alder", alder),
                    Operator.shop("birch", birch),
                    Operator.shop("cedar", cedar, "timeout: 5m"));
            awaitOnTheSite("alder 5", "birch 3", "cedar 0");
            assertThat(shopsIn(console)).containsExactly("alder", "birch", "cedar");
            eventually(() -> assertThat(cedar.requests()).isNotEmpty());

            configure(Operator.shop("alder", alder));
            awaitOnTheSite("alder 5");
            assertThat(shopsIn(console)).containsExactly("alder");
            assertThat(operator.exports("products").column("offers")).hasSize(5).containsOnly("1");
            assertThat(discord.messages()).isEmpty();

            Files.writeString(folder.resolve("pricemill.yml"), "shops: [");
            assertThat(operator.exports("history").where("shop", "birch").rows())
                    .hasSize(3);
            eventually(() -> assertThat(
                            operator.exports("runs").where("shop", "cedar").column("reason"))
                    .containsExactly("the shop was removed from the configuration"));
            eventually(() ->
                    assertThat(discord.messages()).singleElement().asString().contains("pricemill.yml:1"));
            assertThat(shopsIn(console)).containsExactly("alder");

            cedar.clearIntercepts();
            configure(Operator.shop("birch", birch), Operator.shop("cedar", cedar));
            operator.types("watchdog", site).exitsWith(0);
            awaitOnTheSite("birch 3", "cedar 2");
            eventually(() ->
                    assertThat(discord.messages()).hasSize(2).last().asString().contains("Recovered"));

            assertThat(running.stop().exitsWith(0).out()).contains("cedar").doesNotContain("alder");
        }
    }

    @Test
    void theWatchdogNeedsNoConfigurationAndNeverShowsItsWebhook() throws Exception {
        try (var host = new LoopbackServer()) {
            host.serve(request -> Response.json(
                    200, "{\"data_at\":\"%s\"}".formatted(Instant.now().minus(Duration.ofHours(21)))));
            String site = host.url().toString();
            String webhook = discord.url().toString();

            operator.types("watchdog", site, "--discord", webhook, "--max-age", "22h")
                    .exitsWith(0);
            Program stale =
                    operator.types("watchdog", site, "--discord", webhook).exitsWith(1);
            Program misused = operator.types("watchdog", site, webhook).exitsWith(2);

            assertThat(discord.messages()).singleElement().asString().contains("stale");
            assertThat(stale.out()).contains("21 h old");
            assertThat(stale.out() + stale.err() + misused.err())
                    .doesNotContain(discord.url().getPath());
            assertThat(folder.resolve("data")).doesNotExist();
        }
    }

    private void configure(String... shops) throws IOException {
        operator.configure(discord, "site: { ping: '%s/secret' }".formatted(deadMansSwitch.url()), shops);
    }

    private void awaitOnTheSite(String... shopsAndOffers) {
        eventually(() -> assertThat(operator.siteStatus()
                        .get("shops")
                        .valueStream()
                        .map(shop -> shop.get("id").asString() + " "
                                + shop.get("offers").asInt()))
                .containsExactly(shopsAndOffers));
    }

    private static List<String> shopsIn(String console) throws IOException, InterruptedException {
        return Web.json(URI.create(console).resolve("/api/status").toString())
                .get("shops")
                .valueStream()
                .map(shop -> shop.get("id").asString())
                .toList();
    }

    private static void eventually(ThrowingRunnable check) {
        await().atMost(Program.PATIENCE).ignoreExceptions().untilAsserted(check);
    }
}
