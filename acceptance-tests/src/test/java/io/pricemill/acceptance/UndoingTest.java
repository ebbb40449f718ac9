package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Rows;
import io.pricemill.acceptance.support.Web;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.shops.Item;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An operator takes back a run whose prices were wrong, and has one that a recipe misread read again. */
class UndoingTest {
    private static final List<Item> ITEMS = Items.numbered(3);
    private static final String TITLE_FOR_PRICE = "recipe: { fields: { price: h1 } }";

    @AutoClose
    private final SimulatedShop shop = SimulatedShop.sitemap(ITEMS).etags();

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    private Operator operator;

    @Test
    void aRunIsRetractedWhilePricemillRunsAndAnotherIsReadAgainWhileItDoesNot(@TempDir Path folder) throws Exception {
        operator = new Operator(folder);
        configure("");
        try (Program running = operator.types("run")) {
            String console = running.awaitLine("Console:");
            awaitRelease(console, 1);
            retractWrongPrices(console);
            expectEveryPageToBeFetchedWhole(console);
            configure(TITLE_FOR_PRICE);
            shop.stock(withTheFirstAt("10.50"));
            crawl(console, 4);
            assertThat(operator.exports("offers").column("price")).containsExactly("1.00", "2.00", "3.00");
            running.stop().exitsWith(0);
        }
        configure("");
        int requests = shop.requests().size();

        assertThat(operator.types("reread", "4").exitsWith(0).out())
                .contains("alder: run 4 was read again and released");

        Rows runs = operator.exports("runs");
        Rows history = operator.exports("history");
        assertThat(shop.requests()).hasSize(requests);
        assertThat(runs.column("outcome")).containsExactly("released", "retracted", "released", "released");
        assertThat(runs.last()).containsEntry("reason", "read again");
        assertThat(history.column("price")).containsExactly("10.01", "10.50", "10.02", "10.03");
        assertThat(history.column("at").get(1)).isEqualTo(runs.last().get("finished_at"));
        assertThat(discord.messages()).isEmpty();
        operator.types("rebuild", "--verify").exitsWith(0);
    }

    private void retractWrongPrices(String console) throws Exception {
        Rows offers = operator.exports("offers");
        shop.stock(withTheFirstAt("99.00"));
        crawl(console, 2);

        assertThat(operator.types("retract", "2").exitsWith(0).out()).contains("alder: run 2 is retracted");

        assertThat(operator.exports("offers")).isEqualTo(offers);
        assertThat(Instant.parse(
                        operator.siteStatus().at("/shops/0/last_success").asString()))
                .isEqualTo(Instant.parse(offers.last().get("seen_at")).truncatedTo(ChronoUnit.SECONDS));
        assertThat(operator.types("status").exitsWith(0).out()).contains("2 retracted");
        assertThat(Web.get(console + "shops/alder")).contains("retracted by the operator");
        assertThat(operator.types("retract", "2").exitsWith(0).out()).contains("already retracted");
    }

    private void expectEveryPageToBeFetchedWhole(String console) throws Exception {
        assertThat(conditionalRequests()).isEqualTo(ITEMS.size());
        shop.stock(ITEMS);
        crawl(console, 3);
        assertThat(conditionalRequests()).isEqualTo(ITEMS.size());
    }

    private long conditionalRequests() {
        return shop.requests().stream()
                .filter(request -> request.header("If-None-Match").isPresent())
                .count();
    }

    private void configure(String keys) throws IOException {
        operator.configure(discord, "", Operator.shop("alder", shop, keys));
    }

    private static void crawl(String console, int run) throws Exception {
        Web.post(console + "api/shops/alder/crawl");
        awaitRelease(console, run);
    }

    private static void awaitRelease(String console, int run) {
        await().atMost(Program.PATIENCE).untilAsserted(() -> {
            var status = Web.json(console + "api/status");
            assertThat(status.at("/shops/0/runs/0/run").asInt(0)).isEqualTo(run);
            assertThat(status.at("/shops/0/runs/0/outcome").asString()).isEqualTo("released");
            assertThat(status.get("jobs")).isEmpty();
        });
    }

    private static List<Item> withTheFirstAt(String price) {
        return List.of(ITEMS.get(0).withPrice(new BigDecimal(price)), ITEMS.get(1), ITEMS.get(2));
    }
}
