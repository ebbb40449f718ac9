package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Rows;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.ecb.FakeEcb;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Item;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Two runs over shops that are read in different ways, some of which change or refuse in between. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AnyShopTest {
    private static final List<Item> ITEMS = Items.numbered(10);
    private static final String CHALLENGE =
            "<html><title>Just a moment...</title><script>window._cf_chl_opt={}</script></html>";
    private static final int BIG_ANSWER_BYTES = 47_000_000;

    private final Map<String, SimulatedShop> shops = new LinkedHashMap<>();
    private final Map<String, Integer> firstRunRequests = new LinkedHashMap<>();
    private final FakeDiscord discord = new FakeDiscord();
    private final FakeEcb ecb = new FakeEcb(Clock.systemUTC());
    private Rows offers;
    private Rows runs;

    @BeforeAll
    void crawlTwice(@TempDir Path folder) throws Exception {
        var operator = new Operator(folder);
        operator.configure(discord, "rates:\n  ecb: " + ecb.url(), pageShops(), feedShops(), recipeShops());
        operator.types("run", "--once").exitsWith(0);
        shops.forEach((id, shop) -> firstRunRequests.put(id, shop.requests().size()));

        changeTheShops();
        operator.types("run", "--once").exitsWith(3);
        offers = operator.exports("offers");
        runs = operator.exports("runs");
    }

    private String pageShops() {
        return open("etags", SimulatedShop.sitemap(ITEMS).etags())
                + open("dated", SimulatedShop.sitemap(ITEMS).lastmod(item -> "2020-01-01"))
                + open("full-pass", SimulatedShop.sitemap(ITEMS).lastmod(item -> "2020-01-01"), "full-pass: 0s")
                + open("one-refused", SimulatedShop.sitemap(ITEMS))
                + open("challenged", SimulatedShop.sitemap(ITEMS));
    }

    private String feedShops() {
        byte[] korean = "id\ttitle\tprice_pc\n7\t똠얌 쌀\t12000\n".getBytes(Charset.forName("windows-949"));
        Response table = Response.of(200, "text/plain", korean).gzipped();
        SimulatedShop naver = SimulatedShop.sitemap(List.of()).intercept("/ep.txt", table);
        SimulatedShop big = SimulatedShop.sitemap(List.of())
                .intercept("/feed.tsv", Response.text(200, bigFeed()).delivered(Response.Delivery.SLOW_CHUNKS));
        return open("naver", naver, "feed: " + naver.url() + "/ep.txt", "encoding: euc-kr")
                + open("big", big, "feed: " + big.url() + "/feed.tsv", "timeout: 3s");
    }

    /** Random descriptions, so that Kafka cannot compress the answer away. */
    private static String bigFeed() {
        var random = new Random(1);
        var feed = new StringBuilder("id\ttitle\tprice\tdescription\n");
        byte[] noise = new byte[BIG_ANSWER_BYTES / 2 / 5000];
        for (int id = 1; id <= 5000; id++) {
            random.nextBytes(noise);
            feed.append("%d\tThing %1$d\t%1$d.50 EUR\t%s\n"
                    .formatted(id, HexFormat.of().formatHex(noise)));
        }
        return feed.toString();
    }

    /** The manual's own examples: each answer is followed by its recipe. */
    private String recipeShops() throws IOException {
        List<String> blocks = Pattern.compile("(?s)```\\w+\n(.*?)```")
                .matcher(Files.readString(Program.ROOT.resolve("docs/recipes.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        SimulatedShop teas = SimulatedShop.sitemap(List.of()).intercept("/teas", Response.html(200, blocks.get(0)));
        SimulatedShop soaps =
                SimulatedShop.sitemap(List.of()).intercept("/api/products", Response.json(200, blocks.get(2)));
        return open("teas", teas, blocks.get(1)) + open("soaps", soaps, blocks.get(3));
    }

    private String open(String id, SimulatedShop shop, String... keys) {
        shops.put(id, shop);
        return Operator.shop(id, shop, keys);
    }

    private void changeTheShops() {
        List<Item> oneRepriced = ITEMS.stream()
                .map(item -> item.id() == 1 ? item.withPrice(new BigDecimal("5.55")) : item)
                .toList();
        List.of("etags", "dated", "full-pass", "one-refused", "challenged")
                .forEach(id -> shops.get(id).stock(oneRepriced));
        shops.get("dated").lastmod(item -> item.id() == 1 ? "2020-01-02" : "2020-01-01");
        SimulatedShop refusing = shops.get("one-refused");
        refusing.intercept(refusing.productUrl(ITEMS.get(0)).getPath(), Response.status(403));
        ITEMS.forEach(item ->
                shops.get("challenged").intercept(refusing.productUrl(item).getPath(), Response.html(200, CHALLENGE)));
    }

    @AfterAll
    void closeShops() {
        shops.values().forEach(SimulatedShop::close);
        discord.close();
        ecb.close();
    }

    @Test
    void pagesWithAnEtagAreAskedForOnlyIfChanged() {
        assertThat(productRequestsOfSecondRun("etags"))
                .hasSize(10)
                .allMatch(request -> request.header("If-None-Match").isPresent());
        assertHasTheNewPriceAndKeepsTheRest("etags");
    }

    @Test
    void aPageWhoseLastmodHasNotMovedCostsNoRequest() {
        assertThat(productRequestsOfSecondRun("dated")).hasSize(1);
        assertHasTheNewPriceAndKeepsTheRest("dated");
    }

    @Test
    void aFullPassFindsAChangeThatLastmodHid() {
        assertThat(productRequestsOfSecondRun("full-pass")).hasSize(10);
        assertHasTheNewPriceAndKeepsTheRest("full-pass");
    }

    @Test
    void aRefusedProductPageKeepsItsOldData() {
        assertThat(runs.of("one-refused").last()).containsEntry("outcome", "released");
        assertThat(offers.of("one-refused").where("price", "10.01").last()).containsEntry("availability", "in_stock");
    }

    @Test
    void aChallengeWithStatus200EndsTheRunAtOnceAndAlerts() {
        assertThat(productRequestsOfSecondRun("challenged")).hasSize(1);
        assertThat(offers.of("challenged").column("availability")).hasSize(10).containsOnly("in_stock");
        assertThat(discord.messages()).singleElement().asString().contains("challenged", "Cloudflare");
    }

    @Test
    void aKoreanFeedIsReadInTheConfiguredEncoding() {
        assertThat(offers.of("naver").last())
                .containsEntry("title", "똠얌 쌀")
                .containsEntry("price", "12000")
                .containsEntry("currency", "KRW");
    }

    @Test
    void a47MegabyteAnswerThatTakesLongerThanTheTimeoutArrivesWhole() {
        assertThat(offers.of("big").rows()).hasSize(5000);
        assertThat(offers.of("big").where("id", "5000").last()).containsEntry("price", "5000.50");
    }

    @Test
    void theManualsHtmlRecipeWorks() {
        assertThat(offers.of("teas").last())
                .containsEntry("id", "17")
                .containsEntry("title", "Sencha")
                .containsEntry("price", "9.50")
                .containsEntry("list_price", "12.00")
                .containsEntry("currency", "GBP")
                .containsEntry("availability", "out_of_stock");
    }

    @Test
    void theManualsJsonRecipeWorks() {
        assertThat(offers.of("soaps").last())
                .containsEntry("title", "Fig soap – 100 g")
                .containsEntry("price", "4.50")
                .containsEntry("currency", "EUR")
                .containsEntry("availability", "in_stock")
                .containsEntry("url", shops.get("soaps").url() + "/soap/fig-soap");
    }

    private void assertHasTheNewPriceAndKeepsTheRest(String id) {
        assertThat(runs.of(id).last()).containsEntry("outcome", "released").containsEntry("count", "10");
        assertThat(offers.of(id).column("price")).containsOnlyOnce("5.55");
        assertThat(offers.of(id).column("availability")).hasSize(10).containsOnly("in_stock");
    }

    private List<Request> productRequestsOfSecondRun(String id) {
        SimulatedShop shop = shops.get(id);
        List<String> paths =
                ITEMS.stream().map(item -> shop.productUrl(item).getPath()).toList();
        return shop.requests().stream()
                .skip(firstRunRequests.get(id))
                .filter(request -> paths.contains(request.path()))
                .toList();
    }
}
