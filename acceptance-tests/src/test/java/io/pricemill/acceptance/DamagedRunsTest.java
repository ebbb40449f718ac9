package io.pricemill.acceptance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Rows;
import io.pricemill.embedded.EmbeddedDatabase;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Item;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import io.pricemill.standalone.rebuilding.AllViews;
import io.pricemill.testkit.TestTables;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Many shops have one sound run, and then each goes wrong in its own way. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DamagedRunsTest {
    private static final String LIST = "/products.json";
    private static final BigDecimal NEW_PRICE = new BigDecimal("9.55");

    private final Map<String, SimulatedShop> shops = new LinkedHashMap<>();
    private final FakeDiscord discord = new FakeDiscord();
    private Operator operator;
    private Path folder;
    private Rows offersBefore;
    private JsonNode statusBefore;
    private List<String> storedBefore;
    private Program secondRun;
    private List<String> stored;
    private Rows offers;
    private Rows history;
    private Rows runs;
    private JsonNode status;

    @BeforeAll
    void crawlTwice(@TempDir Path temporary) throws Exception {
        folder = temporary;
        operator = new Operator(folder);
        shops.put("short-pages", SimulatedShop.shopify(Items.numbered(500)).pageSizes(211, 235));
        shops.put("repeating", SimulatedShop.shopify(Items.numbered(300)).repeatLastPage());
        shops.put("woo", SimulatedShop.wooCommerce(Items.numbered(120)));
        shops.put("resting", SimulatedShop.shopify(Items.numbered(10)));
        shops.put("in-cents", SimulatedShop.shopify(Items.numbered(100)));
        shops.put("in-euros", SimulatedShop.wooCommerce(Items.numbered(100)));
        shops.put("on-sale", SimulatedShop.shopify(Items.numbered(100)));
        shops.put("capped", SimulatedShop.sitemap(Items.numbered(30)));
        for (String id :
                List.of("at79", "at80", "steady", "throttled", "forbidden", "down", "html", "malformed", "cut-off")) {
            shops.put(id, SimulatedShop.shopify(Items.numbered(100)));
        }
        operator.configure(
                discord,
                "",
                shops.keySet().stream()
                        .map(id -> Operator.shop(id, shops.get(id), id.equals("capped") ? "max-requests: 25" : ""))
                        .toArray(String[]::new));
        operator.types("run", "--once").exitsWith(0);
        offersBefore = operator.exports("offers");
        statusBefore = operator.siteStatus();
        storedBefore = inDatabase(DamagedRunsTest::everyRow);

        damageTheShops();
        operator.types("pause", "resting").exitsWith(0);
        secondRun = operator.types("run", "--once").exitsWith(3);
        operator.findsEveryViewTrueToItsEvents();

        // So every test below, of the data and of what was asked and alerted, also holds a rebuild to account.
        stored = inDatabase(database -> {
            List<String> rows = everyRow(database);
            dropEveryView(database);
            return rows;
        });
        operator.types("rebuild").exitsWith(0);
        offers = operator.exports("offers");
        history = operator.exports("history");
        runs = operator.exports("runs");
        status = operator.siteStatus();
    }

    private <T> T inDatabase(Function<DatabaseAddress, T> work) {
        try (var server = EmbeddedDatabase.start(folder.resolve("data/postgres"))) {
            return work.apply(server.address());
        }
    }

    /** Each begins with the name of its table. */
    private static List<String> everyRow(DatabaseAddress database) {
        String query = TestTables.query(database, """
                select string_agg(format('select %1$L || whole::text from %1$s whole', relid::regclass), ' union all ')
                from pg_stat_user_tables
                """).get(0);
        return TestTables.query(database, query);
    }

    private static void dropEveryView(DatabaseAddress database) {
        String views = AllViews.TABLES.stream()
                .flatMap(tables ->
                        tables.views().stream().map(view -> tables.service().code() + "." + view))
                .collect(joining(", "));
        TestTables.query(database, "drop table " + views + " cascade");
    }

    private void damageTheShops() {
        shops.get("at79").stock(repriced(79));
        shops.get("at80").stock(repriced(80));
        shops.get("in-cents").stock(each(item -> item.withPrice(priceOf(item).movePointRight(2))));
        shops.get("in-euros").currency("EUR");
        shops.get("on-sale").stock(each(DamagedRunsTest::atHalfPrice));
        var refusals = new AtomicInteger(2);
        shops.get("throttled")
                .stock(repriced(100))
                .intercept(request -> Optional.of(Response.status(429))
                        .filter(refusal -> request.path().equals(LIST) && refusals.getAndDecrement() > 0));
        shops.get("forbidden").intercept(LIST, Response.status(403));
        shops.get("down").close();
        shops.get("html").intercept(LIST, Response.html(200, "<html>Back soon</html>"));
        shops.get("cut-off")
                .stock(repriced(100))
                .pageSizes(85)
                .intercept(request -> Optional.of(Response.status(403))
                        .filter(refusal -> request.number("page").orElse(0) == 2));
        shops.get("malformed")
                .pageSizes(99)
                .intercept(request -> Optional.of(
                                Response.json(200, "{\"products\":[{\"id\":100,\"variants\":\"none\"}]}"))
                        .filter(broken -> request.number("page").orElse(0) == 2));
    }

    @AfterAll
    void closeShops() {
        shops.values().forEach(SimulatedShop::close);
        discord.close();
    }

    @Test
    void pagesOf211And235DoNotEndAListing() {
        assertThat(offers.of("short-pages").rows()).hasSize(500);
    }

    @Test
    void aRepeatedLastPageDoes() {
        assertThat(offers.of("repeating").rows()).hasSize(300);
        assertThat(pagesAskedOf("repeating")).containsExactly(1, 2, 3, 1, 2, 3);
    }

    @Test
    void seventyNinePercentIsHeldChangesNothingAndAlertsWhileOtherShopsPublish() {
        assertThat(runs.of("at79").last())
                .containsEntry("outcome", "held")
                .containsEntry("count", "79")
                .containsEntry("baseline", "100");
        assertKeptItsData("at79");
        assertThat(alertsOn("at79")).singleElement().asString().contains("79 listings", "100", "80%");
        assertThat(onSite(status, "at79")).isEqualTo(onSite(statusBefore, "at79"));
        assertThat(onSite(status, "at80")).isNotEqualTo(onSite(statusBefore, "at80"));
    }

    @ParameterizedTest
    @CsvSource({
        "in-cents,100 of 100 prices rose by a factor of about 100",
        "in-euros,the currency changed from USD to EUR in 100 of the 100 offers read"
    })
    void aFullRunOfWrongPricesIsHeldAndSaysWhy(String shop, String why) {
        assertThat(runs.of(shop).last()).containsEntry("outcome", "held");
        assertThat(runs.of(shop).last().get("reason")).contains(why);
        assertKeptItsData(shop);
        assertThat(alertsOn(shop)).singleElement().asString().contains(why);
    }

    @Test
    void aShopWideSaleIsReleased() {
        assertThat(runs.of("on-sale").last()).containsEntry("outcome", "released");
        assertThat(history.of("on-sale").rows()).hasSize(200);
    }

    @Test
    void shopsThatGoWrongTogetherMakeOneMessage() throws IOException {
        assertThat(discord.messages().get(0))
                .startsWith("**7 shops: run held, run failed, partial run**")
                .contains("./pricemill accept at79");
        assertThat(secondRun.err()).containsOnlyOnce("Alert: ");
    }

    @Test
    void aPausedShopIsLeftOut() throws IOException {
        assertThat(runs.of("resting").rows()).hasSize(1);
        assertThat(secondRun.err()).contains("resting: paused");
    }

    @Test
    void exactlyEightyPercentIsReleasedAndTheRestIsMissing() {
        assertThat(runs.of("at80").last()).containsEntry("outcome", "released");
        assertThat(offers.of("at80").where("price", "9.55").rows()).hasSize(80);
        assertThat(offers.of("at80").where("availability", "missing").rows()).hasSize(20);
        assertThat(history.of("at80").rows()).hasSize(200);
        assertThat(alertsOn("at80")).isEmpty();
    }

    @Test
    void anUnchangedRunAddsNoHistoryButIsSeen() {
        assertThat(history.of("steady").rows()).hasSize(100);
        assertThat(history.of("woo").rows()).hasSize(120);
        assertThat(offers.of("steady").column("seen_at"))
                .containsOnly(runs.of("steady").last().get("finished_at"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"short-pages", "repeating", "woo", "steady"})
    void anUnchangedRunStoresAFewShortRowsHoweverManyOffersItRead(String shop) {
        List<String> before =
                storedBefore.stream().filter(row -> row.contains(shop)).toList();
        List<String> written = stored.stream()
                .filter(row -> row.contains(shop) && !before.contains(row))
                .toList();

        assertThat(before).hasSizeGreaterThan(300);
        assertThat(written).hasSizeBetween(1, 30);
        assertThat(String.join("", written)).hasSizeLessThan(6000);
    }

    @Test
    void noBufferKeepsAnythingButTheHeldRuns() {
        assertThat(stored)
                .filteredOn(row -> row.matches("\\w+\\.(run_pages|page_parts|release_chunks|changed_offers)\\(.*"))
                .extracting(row -> row.substring(0, row.indexOf(',')))
                .containsOnly(
                        "validator.run_pages(at79", "validator.run_pages(in-cents", "validator.run_pages(in-euros");
    }

    @Test
    void tooManyRequestsIsRetried() {
        assertThat(pagesAskedOf("throttled")).containsExactly(1, 2, 1, 1, 1, 2);
        assertThat(offers.of("throttled").column("price")).hasSize(100).containsOnly("9.55");
    }

    @Test
    void forbiddenIsNot() {
        assertThat(pagesAskedOf("forbidden")).containsExactly(1, 2, 1);
    }

    @ParameterizedTest
    @CsvSource({"forbidden,403", "down,Connection refused", "html,JSON"})
    void aShopThatCannotBeReadFailsAloneKeepsItsDataAndAlerts(String shop, String cause) {
        assertThat(runs.of(shop).last()).containsEntry("outcome", "failed");
        assertKeptItsData(shop);
        assertThat(alertsOn(shop)).singleElement().asString().contains("run failed", cause, "100");
    }

    @Test
    void oneMalformedListingIsCountedSkippedAndKept() {
        assertThat(runs.of("malformed").last())
                .containsEntry("outcome", "released")
                .containsEntry("count", "99");
        assertThat(runs.of("malformed").last().get("reason")).contains("1 malformed listing");
        assertThat(offers.of("malformed").column("availability")).hasSize(100).containsOnly("in_stock");
    }

    @Test
    void aCutOffRunThatPassesUpdatesWhatItSawRemovesNothingAndAlerts() {
        assertThat(runs.of("cut-off").last()).containsEntry("outcome", "partial");
        assertThat(offers.of("cut-off").where("price", "9.55").rows()).hasSize(85);
        assertThat(offers.of("cut-off").column("availability")).hasSize(100).containsOnly("in_stock");
        assertThat(alertsOn("cut-off")).singleElement().asString().contains("partial", "85", "403");
    }

    @Test
    void aShopTooBigForOneRunIsCoveredOverSeveral() {
        assertThat(offersBefore.of("capped").rows()).hasSizeBetween(15, 24);
        assertThat(offers.of("capped").column("availability")).hasSize(30).containsOnly("in_stock");
        assertThat(runs.of("capped").column("outcome")).containsExactly("released", "released");
    }

    @Test
    void theSameThingInEveryShopIsOneProduct() {
        assertThat(offers.where("id", "1000001").column("product"))
                .hasSizeGreaterThan(10)
                .containsOnly(offers.of("steady").rows().get(0).get("product"));
    }

    @Test
    void theSummaryIsTheOnlyResultAndTheWebhookStaysSecret() throws IOException {
        assertThat(secondRun.out().lines())
                .hasSize(1 + shops.size())
                .anyMatch(line -> line.matches("at79 +\\d+ +held +79 +100 .*"));
        assertThat(secondRun.err() + Files.readString(folder.resolve("data/pricemill.log")))
                .doesNotContain(discord.url().getPath())
                .doesNotContain("\033");
    }

    @Test
    void theTablesHaveTheirPublishedColumns() throws Exception {
        assertThat(String.join(",", offers.header()))
                .isEqualTo("shop,id,product,title,brand,sku,gtin,price,list_price,currency,availability,url,seen_at,"
                        + "size,unit_price,unit,family,mpn");
        assertThat(String.join(",", history.header())).isEqualTo("shop,id,at,price,list_price,currency,availability");
        assertThat(String.join(",", runs.header()))
                .isEqualTo("shop,run,type,started_at,finished_at,outcome,count,baseline,reason");
        Rows products = operator.exports("products");
        assertThat(String.join(",", products.header()))
                .isEqualTo("product,title,brand,offers,shops,lowest_price,currency,size,unit_price,unit,family");
        assertThat(products.where("product", offers.of("steady").rows().get(0).get("product"))
                        .last())
                .containsEntry("lowest_price", "5.00")
                .containsEntry("currency", "USD");
    }

    @Test
    void acceptReleasesAHeldRunWithoutCrawlingAndRefusesAnyOther() throws Exception {
        int requests = shops.get("at79").requests().size();

        assertThat(operator.types("accept", "steady").exitsWith(1).err()).contains("not held");
        assertThat(operator.types("accept", "nobody").exitsWith(2).err()).contains("nobody", "at79");
        operator.types("accept", "at79").exitsWith(0);

        assertThat(operator.exports("offers").of("at79").where("price", "9.55").rows())
                .hasSize(79);
        assertThat(onSite(operator.siteStatus(), "at79")).isNotEqualTo(onSite(status, "at79"));
        assertThat(shops.get("at79").requests()).hasSize(requests);
        assertThat(discord.messages()).hasSize(2).last().asString().startsWith("**Recovered: at79: run held**");
    }

    private void assertKeptItsData(String shop) {
        assertThat(offers.of(shop).rows())
                .hasSize(100)
                .isEqualTo(offersBefore.of(shop).rows());
        assertThat(history.of(shop).rows()).hasSize(100);
    }

    private List<Integer> pagesAskedOf(String shop) {
        return shops.get(shop).requests().stream()
                .flatMap(request -> request.number("page").stream())
                .toList();
    }

    /** The lines about this shop, in a message about several. */
    private List<String> alertsOn(String shop) {
        return discord.messages().stream()
                .flatMap(String::lines)
                .filter(line -> line.startsWith("• " + shop + ":"))
                .toList();
    }

    private static JsonNode onSite(JsonNode status, String shop) {
        return status.get("shops")
                .valueStream()
                .filter(each -> each.get("id").asString().equals(shop))
                .findFirst()
                .orElseThrow();
    }

    private static List<Item> each(UnaryOperator<Item> change) {
        return Items.numbered(100).stream().map(change).toList();
    }

    private static BigDecimal priceOf(Item item) {
        return item.variants().get(0).price();
    }

    private static Item atHalfPrice(Item item) {
        BigDecimal half = priceOf(item).divide(BigDecimal.valueOf(2), RoundingMode.DOWN);
        var variant = new Item.Variant(item.variants().get(0).id(), "", half, priceOf(item), true, null);
        return new Item(item.id(), item.brand(), item.name(), List.of(variant));
    }

    private static List<Item> repriced(int count) {
        return Items.numbered(count).stream()
                .map(item -> item.withPrice(NEW_PRICE))
                .toList();
    }
}
