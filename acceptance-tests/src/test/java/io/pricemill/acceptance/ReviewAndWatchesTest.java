package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.events.Projection;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.kit.settings.WatchForm;
import io.pricemill.kit.sql.Database;
import io.pricemill.matcher.catalogue.CatalogueTables;
import io.pricemill.model.Service;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.MatcherEvent.DoubtsRaised;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.products.Doubt;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.monitor.prices.WatchDesk;
import io.pricemill.monitor.review.CorrectionRequest;
import io.pricemill.monitor.review.CorrectionRequest.State;
import io.pricemill.monitor.review.DoubtPage;
import io.pricemill.monitor.review.ProductEvidence;
import io.pricemill.monitor.review.Review;
import io.pricemill.monitor.review.ReviewedOffer;
import io.pricemill.monitor.runs.Requests;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.Runs;
import io.pricemill.platforms.Platforms;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.ecb.FakeEcb;
import io.pricemill.simulator.shops.Item;
import io.pricemill.simulator.shops.SimulatedShop;
import io.pricemill.standalone.hosting.Pipeline;
import io.pricemill.standalone.hosting.Ports;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.json.JsonMapper;

/** What is behind the console's review and watches, in a running instance. */
class ReviewAndWatchesTest {
    private static final String FIG = "Fig Eau de Parfum 50 ml";

    @TempDir
    Path folder;

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    @AutoClose
    private final FakeEcb ecb = new FakeEcb(Clock.systemUTC());

    @AutoClose
    private final SimulatedShop alder = SimulatedShop.shopify(alderStock("25"));

    @AutoClose
    private final SimulatedShop birch = SimulatedShop.shopify(List.of(
            item(1, "Acme", FIG, "55"), item(2, "Homely", "Whistling Teapot", "24"), item(3, "Lux", "Lamp Oil", "20")));

    private final DatabaseAddress database = TestServers.newDatabase();

    @AutoClose
    private final HikariDataSource matcherSchema = Database.connect(database, Service.MATCHER, "test");

    private final CatalogueTables tables = new CatalogueTables(JdbcClient.create(matcherSchema));
    private final EventLog matcherLog = new EventLog(Service.MATCHER, matcherSchema, tables, Clock.systemUTC());

    @AutoClose
    private Pipeline pipeline;

    private Operator operator;
    private Review review;

    @Test
    void watchesAndCorrectionsTakeEffectWithoutARestart() throws Exception {
        start();
        awaitRelease("alder");
        awaitRelease("birch");

        aStoredWatchFetchesItsRateAlertsAndStartsAfresh();
        doubtsAreAnsweredBothWays();
        aWrongMatchIsFoundAndSplit();
        badInputIsRefusedAndRequestsComeBackFromTheEvents();
    }

    private void aStoredWatchFetchesItsRateAlertsAndStartsAfresh() throws Exception {
        WatchDesk desk = pipeline.fromMonitor(WatchDesk.class);
        assertThat(ecb.downloads()).isEmpty();
        assertThat(out("watch", "add", "--search", "kettle", "--target", "23EUR", "--drop", "10%", "--name", "Tea"))
                .contains("Added the watch \"Tea\"", "costs 23 EUR or less");
        awaitAlerts(1, "25.00 USD, within the target of 23 EUR");

        alder.stock(alderStock("20"));
        pipeline.fromMonitor(Requests.class).crawl("alder", Cause.OPERATOR, last -> true);
        awaitAlerts(2, "down 20%");

        desk.remove("Tea");
        desk.add(new WatchForm(null, null, "kettle", "Tea", "23 EUR", null, "10%", null, null));
        awaitAlerts(3, "20.00 USD, within the target of 23 EUR");

        assertThat(out("watch", "list")).containsPattern("Tea +stored +Alerts when");
        assertThat(out("watch", "remove", "tea")).contains("Removed the watch \"Tea\".");
        assertThat(desk.list()).isEmpty();
        assertThat(TestTables.rows(database, "monitor.surveys", "monitor.reached_targets"))
                .isEmpty();
    }

    /** The doubts are handed in, so it does not matter where the engine draws its line. */
    private void doubtsAreAnsweredBothWays() {
        matcherLog.append(new DoubtsRaised(List.of(doubt("1", "3", -2), doubt("2", "2", -0.1))));
        DoubtPage page = review.doubts(0, 1);
        DoubtPage.Pair kettles = page.doubts().get(0);
        DoubtPage.Pair unlike = review.doubts(1, 10).doubts().get(0);
        assertThat(page.total()).isEqualTo(2);
        assertThat(kettles.second().offer().title()).isEqualTo("Whistling Teapot");
        assertThat(unlike.first().others()).extracting(ReviewedOffer::name).containsExactly("birch:1");

        CorrectionRequest same = whileTheMatcherIsBusy(() -> {
            CorrectionRequest asked = review.merge("alder:2", "birch:2", kettles.seen());
            assertThat(review.merge("alder:2", "birch:2", kettles.seen())).isEqualTo(asked);
            assertThat(review.doubts(0, 10).doubts())
                    .extracting(DoubtPage.Pair::pending)
                    .containsExactly(true, false);
            return asked;
        });
        assertThat(answerTo(same).products()).hasSize(1);
        assertThat(answerTo(review.split("alder:2", "birch:2", kettles.seen())).refusal())
                .contains("Offers have joined or left");
        assertThat(answerTo(review.split("alder:1", "birch:3", unlike.seen())).products())
                .hasSize(2);

        assertThat(review.doubts(0, 10).total()).isZero();
        assertThat(review.search(Long.toString(kettles.first().offer().product()), 1))
                .hasSize(1)
                .isEqualTo(review.search(Long.toString(kettles.second().offer().product()), 1));
        awaitProductsOnTheSite(3);
    }

    private void aWrongMatchIsFoundAndSplit() {
        List<ProductEvidence> found = review.search(" PARFUM  acme ", 5);
        assertThat(found).hasSize(1).isEqualTo(review.search("birch:1", 5));
        ProductEvidence fig = found.get(0);
        assertThat(review.search(Long.toString(fig.product()), 1)).containsExactly(fig);
        assertThat(review.search("%", 5)).isEmpty();
        assertThat(review.search("e", 1)).hasSize(1);
        assertThat(fig.offers())
                .filteredOn(member -> member.evidence() != null)
                .singleElement()
                .satisfies(member -> assertThat(member.evidence().reason()).contains("same name"));

        assertThat(answerTo(review.split("birch:1", null, fig.seen())).state()).isEqualTo(State.DONE);
        awaitProductsOnTheSite(4);
    }

    private void badInputIsRefusedAndRequestsComeBackFromTheEvents() {
        assertThat(List.<ThrowingCallable>of(
                        () -> review.merge("alder:1", "alder:1", null),
                        () -> review.merge("alder:1", "7", null),
                        () -> review.split("alder:\0", null, null),
                        () -> review.split("alder:" + "1".repeat(1_000), null, null),
                        () -> review.split("alder:1", null, "yesterday"),
                        () -> review.search("a".repeat(1_000), 5),
                        () -> review.doubts(-1, 5),
                        () -> review.requests(Review.MOST_ROWS + 1)))
                .allSatisfy(call -> assertThatThrownBy(call).isInstanceOf(UsageException.class));

        EventLog monitorLog = pipeline.fromMonitor(EventLog.class);
        TestTables.truncate(database, "monitor.correction_requests");
        monitorLog.read("corrections", Event.class).forEach(pipeline.fromMonitor(Projection.class)::apply);
        assertThat(review.requests(10))
                .extracting(CorrectionRequest::state)
                .containsExactly(State.DONE, State.DONE, State.REFUSED, State.DONE);
        assertThat(TestTables.query(database, """
                select table_name from information_schema.views where table_schema = 'matcher' and is_updatable = 'YES'
                """)).isEmpty();
        assertThat(pipeline.troubles()).isEmpty();
    }

    private void start() throws IOException {
        operator = new Operator(folder).withServers(database, TestServers.broker());
        operator.configure(
                discord,
                "site: { currency: USD }\nrates: { ecb: \"%s\" }".formatted(ecb.url()),
                Operator.shop("alder", alder),
                Operator.shop("birch", birch));
        Settings settings = SettingsFile.load(
                folder.resolve("pricemill.yml"),
                Map.of("DISCORD_WEBHOOK", discord.url().toString()),
                Platforms.names());
        var installation = new Installation(
                settings,
                database,
                TestServers.broker(),
                folder.resolve("data"),
                Clock.systemUTC(),
                Installation.Mode.SCHEDULED,
                new Installation.Commands("pricemill", ""));
        pipeline = Pipeline.start(installation, Ports.NONE);
        review = pipeline.fromMonitor(Review.class);
    }

    private void awaitRelease(String shop) {
        Runs runs = pipeline.fromMonitor(Runs.class);
        await().atMost(Program.PATIENCE)
                .until(() -> runs.newest(shop).filter(Run::isSettled).isPresent());
    }

    private void awaitAlerts(int count, String last) {
        await().atMost(Program.PATIENCE).until(() -> discord.messages().size() >= count);
        assertThat(discord.messages()).hasSize(count).last().asString().contains(last);
    }

    private <T> T whileTheMatcherIsBusy(Supplier<T> work) {
        return matcherLog.decide(() -> CompletableFuture.supplyAsync(work).join());
    }

    private CorrectionRequest answerTo(CorrectionRequest asked) {
        return await().atMost(Program.PATIENCE)
                .until(
                        () -> review.requests(1).get(0),
                        now -> now.request() == asked.request() && now.state() != State.PENDING);
    }

    private void awaitProductsOnTheSite(int count) {
        Path data = folder.resolve("data/site/data/v1");
        await().atMost(Program.PATIENCE).ignoreExceptions().until(() -> {
            String shard = JsonMapper.shared()
                    .readTree(data.resolve("manifest.json"))
                    .at("/shards/0")
                    .asString();
            return JsonMapper.shared()
                            .readTree(data.resolve(shard))
                            .get("products")
                            .size()
                    == count;
        });
    }

    private String out(String... words) throws Exception {
        return operator.types(words).exitsWith(0).out();
    }

    private static Doubt doubt(String ofAlder, String ofBirch, double score) {
        return new Doubt(
                new OfferPair(new OfferName("alder", ofAlder), new OfferName("birch", ofBirch)), score, "alike");
    }

    private static List<Item> alderStock(String kettlePrice) {
        return List.of(item(1, "Acme", FIG, "60"), item(2, "Bolt", "Copper Kettle", kettlePrice));
    }

    private static Item item(long id, String brand, String name, String price) {
        return new Item(
                id,
                brand,
                name,
                List.of(new Item.Variant(id, "", new BigDecimal(price).setScale(2), null, true, null)));
    }
}
