package io.pricemill.acceptance;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Rows;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.shops.Item;
import io.pricemill.simulator.shops.SimulatedShop;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An operator looks into products and corrects them, with and without an instance running. */
class CorrectingMatchesTest {
    private static final String FIG = "Fig Eau de Parfum 50 ml";

    @TempDir
    Path folder;

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    @AutoClose
    private final SimulatedShop alder = SimulatedShop.shopify(List.of(
            item(1, "Acme", FIG, "60"),
            item(2, "Acme", "Fig Eau de Parfum 100 ml", "90"),
            item(3, "Harlow", "Harlow Moonflower 30 ml", "40"),
            item(4, "Bolt", "Copper Kettle", "25")));

    @AutoClose
    private final SimulatedShop birch = SimulatedShop.shopify(birchStock(FIG, "Whistling Teapot"));

    private final DatabaseAddress database = TestServers.newDatabase();
    private Operator operator;

    @BeforeEach
    void sitDown() throws IOException {
        operator = new Operator(folder).withServers(database, TestServers.broker());
        configure("");
    }

    @Test
    void correctionsReachTheSiteAndOutlastCrawlsARematchAndARebuild() throws Exception {
        operator.types("run", "--once").exitsWith(0);
        Map<String, String> first = products();
        assertThat(operator.exports("products").where("shops", "2").last())
                .containsEntry("size", "50 ml")
                .containsEntry("unit_price", "110.00")
                .containsEntry("unit", "100 ml")
                .hasEntrySatisfying(
                        "family", family -> assertThat(family).isIn(first.get("alder:1"), first.get("alder:2")));
        assertThat(out("explain", "alder:1", "birch:1"))
                .contains("One product.", "Stored evidence", "they are matched");

        out("split", "alder:1", "birch:1", "--no-publish");
        assertThat(out("merge", "alder:4", first.get("birch:4"))).contains("Merged.", "Whistling Teapot");
        assertThat(siteProducts()).hasSize(6);
        assertThat(siteData(siteData("manifest.json").at("/redirects/0").asString())
                        .propertyNames())
                .singleElement()
                .isIn(first.get("alder:4"), first.get("birch:4"));

        birch.stock(birchStock("Fig – Eau de Parfum, 50ml", "Stovetop Teapot"));
        operator.types("run", "--once").exitsWith(0);
        Rows history = operator.exports("history");
        configure("matching: { aliases: { Harlow: 젠빅, Moonflower: [달맞이] } }");
        assertThat(out("rematch").lines()).hasSizeGreaterThan(1).anyMatch(line -> line.matches("\\w+:3 .* -> .*"));

        try (Program running = operator.types("run")) {
            running.awaitLine("Site:");
            assertThat(out("rematch", "--apply", "--format", "jsonl").lines())
                    .singleElement()
                    .asString()
                    .contains("\"id\":\"3\"");
            assertThat(siteProducts()).hasSize(5);
            Map<String, String> last = products();
            assertThat(last.get("alder:1")).isNotEqualTo(last.get("birch:1"));
            assertThat(last.get("alder:3")).isEqualTo(last.get("birch:3"));
            assertThat(last.get("alder:4")).isEqualTo(last.get("birch:4"));

            out("split", "birch:4", "--no-publish");
            await().atMost(Program.PATIENCE)
                    .ignoreExceptions()
                    .until(() -> siteProducts().size() == 6);
            aRebuildMendsOnlyWhatWasDamagedAndHasTheSitePublished();
            running.stop().exitsWith(0);
        }
        assertThat(out("review", "--format", "csv")).startsWith("offer_a,").doesNotContain("birch:1", "birch:3");
        assertThat(operator.exports("history")).isEqualTo(history);
        assertThat(operator.types("merge", "alder:1", "birch:9").exitsWith(1).err())
                .contains("no offer birch:9");
        assertThat(operator.types("split", "7").exitsWith(2).err()).contains("SHOP:ID");
        operator.types("split", "alder:1", "alder:2", "alder:3").exitsWith(2);
    }

    private void aRebuildMendsOnlyWhatWasDamagedAndHasTheSitePublished() throws Exception {
        JsonNode build = operator.siteStatus().get("build");
        TestTables.truncate(database, "matcher.history");

        assertThat(operator.types("rebuild", "--verify").exitsWith(1).out())
                .contains("matcher.history: missing row (shop=alder, id=1, run=", "their events: 1 of");
        assertThat(out("rebuild")).contains("Mended 1 of");

        await().atMost(Program.PATIENCE)
                .until(() -> !build.equals(operator.siteStatus().get("build")));
    }

    private void configure(String more) throws IOException {
        operator.configure(discord, more, Operator.shop("alder", alder), Operator.shop("birch", birch));
    }

    private String out(String... words) throws Exception {
        return operator.types(words).exitsWith(0).out();
    }

    /** Each offer's product, by the offer's name. */
    private Map<String, String> products() throws Exception {
        return operator.exports("offers").rows().stream()
                .collect(toMap(row -> row.get("shop") + ":" + row.get("id"), row -> row.get("product")));
    }

    private JsonNode siteProducts() {
        return siteData(siteData("manifest.json").at("/shards/0").asString()).get("products");
    }

    private JsonNode siteData(String address) {
        return JsonMapper.shared().readTree(folder.resolve("data/site/data/v1").resolve(address));
    }

    private static List<Item> birchStock(String fig, String teapot) {
        return List.of(
                item(1, "Acme", fig, "55"), item(3, "젠빅", "젠빅 달맞이 30 ml", "33"), item(4, "Homely", teapot, "22"));
    }

    private static Item item(long id, String brand, String name, String price) {
        return new Item(id, brand, name, List.of(new Item.Variant(id, "", new BigDecimal(price), null, true, null)));
    }
}
