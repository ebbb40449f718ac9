package io.pricemill.validator.runs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.codec.Binary;
import io.pricemill.kit.codec.PageParts;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.kit.settings.GateSettings;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.RunDifferences;
import io.pricemill.model.events.ValidatorEvent.ReleaseChunk;
import io.pricemill.model.events.ValidatorEvent.RunFailed;
import io.pricemill.model.events.ValidatorEvent.RunHeld;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.RawRecord;
import io.pricemill.model.pages.RawRecord.RunEnd;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;

class PageIntakeTest {
    private static final String SHOP = "alder";

    private final DatabaseAddress address = TestServers.newDatabase();

    @AutoClose
    private final HikariDataSource database = Database.connect(address, Service.VALIDATOR, "test");

    private final Released released = new Released(JdbcClient.create(database));
    private final RunBuffer buffer = new RunBuffer(JdbcClient.create(database));
    private final EventLog log = new EventLog(Service.VALIDATOR, database, released, Clock.systemUTC());
    private final ShopSettings alder = new ShopSettings(
            SHOP, URI.create("https://alder.example"), null, null, CrawlSettings.DEFAULTS, GateSettings.DEFAULTS);
    private final List<ShopSettings> shops = new ArrayList<>(List.of(alder));
    private final LiveSettings settings = () -> new Settings("", null, null, null, null, shops);
    private final Verdicts verdicts = new Verdicts(log, buffer, released, settings);

    @BeforeEach
    void migrate() {
        Database.migrate(database, Service.VALIDATOR);
    }

    @Test
    void recordsThatComeTwiceReleaseOnce() {
        List<RawRecord> run = run(1, 10);
        take(run.subList(0, 1));
        take(run);
        take(run);

        assertThat(events(RunReleased.class))
                .singleElement()
                .extracting(release -> release.report().count())
                .isEqualTo(10);
    }

    @Test
    void aSupersededRunReleasesNothingAndItsPagesDoNotMix() {
        List<RawRecord> zombie = run(1, 50);
        take(zombie.subList(0, 1));
        buffer.admit(SHOP, 2);
        take(zombie);
        take(run(2, 10));

        assertThat(events(RunReleased.class)).extracting(RunReleased::run).containsExactly(2L);
        assertThat(released.offers(SHOP)).hasSize(10);
        assertThat(TestTables.rows(address, "validator.run_pages")).isEmpty();
    }

    @Test
    void aRunWithALostPageFails() {
        take(List.of(run(1, 10).get(0), new RunEnd(SHOP, 1, 2, null, Instant.EPOCH)));

        assertThat(events(RunFailed.class))
                .extracting(RunFailed::reason)
                .containsExactly("only 1 of its 2 pages reached the validator");
        assertThat(released.offers(SHOP)).isEmpty();
    }

    @Test
    void aRunFailsIfItsShopWasNotConfiguredForAnyPartOfIt() {
        List<RawRecord> straddling = run(2, 10);
        shops.clear();
        take(run(1, 10));
        take(straddling.subList(0, 1));
        shops.add(alder);
        take(straddling.subList(1, 2));

        assertThat(events(RunFailed.class))
                .extracting(RunFailed::reason)
                .containsExactly(
                        "the shop is not in the validator's configuration",
                        "only 0 of its 1 pages reached the validator");
        assertThat(released.offers(SHOP)).isEmpty();
    }

    @Test
    void aPageOfManyRecordsIsReleasedInManyChunks() {
        List<RawRecord> run = run(1, 12_000);
        run.forEach(record -> take(List.of(record)));

        assertThat(run).hasSizeGreaterThan(2);
        assertThat(events(ReleaseChunk.class))
                .hasSizeGreaterThan(1)
                .hasSize(events(RunReleased.class).get(0).chunks());
        assertThat(released.offers(SHOP)).hasSize(12_000);
    }

    @Test
    void onlyTheNewestHeldRunCanBeAcceptedAndOnlyOnce() {
        take(run(1, 10));
        take(run(2, 5));
        take(run(3, 6));
        assertThat(events(RunHeld.class)).hasSize(2);

        LongStream.of(2, 3, 3).forEach(run -> log.transact(() -> verdicts.accept(SHOP, run)));

        assertThat(events(RunReleased.class))
                .extracting(RunReleased::run, RunReleased::buildsOn, RunReleased::nextBaseline)
                .containsExactly(tuple(1L, null, 10), tuple(3L, 1L, 6));
    }

    @Test
    void aHeldRunNamesWhatVanishedEvenIfItWasReleasedBeforePricesWereKept() {
        take(run(1, 30));
        take(run(2, 29));
        String prices = "(select id, title, url, price from validator.offers)";
        List<String> live = TestTables.rows(address, prices);
        TestTables.query(address, "alter table validator.offers drop title, drop url, drop price");
        new ResourceDatabasePopulator(new ClassPathResource("db/validator/V27__released_prices.sql")).execute(database);
        assertThat(TestTables.rows(address, prices)).isEqualTo(live);

        take(run(3, 9));

        RunDifferences differences = events(RunHeld.class).get(0).differences();
        assertThat(differences.vanished().count()).isEqualTo(20);
        assertThat(differences.vanished().examples().get(0))
                .returns("10", RunDifferences.Example::id)
                .returns("Item 10", RunDifferences.Example::title)
                .returns(new BigDecimal("1.00"), example -> example.before().amount());
        assertThat(differences.added().count() + differences.changed().count()).isZero();
    }

    @Test
    void theViewsComeBackFromTheEvents() {
        take(run(1, 10));
        take(run(2, 9));
        take(run(3, 8));
        take(run(4, 1));
        String[] views = {"validator.shops", "validator.offers", "validator.releases"};
        List<String> live = TestTables.rows(address, views);

        TestTables.truncate(address, views);
        log.replay(released);

        assertThat(TestTables.rows(address, views)).hasSize(1 + 9 + 3).isEqualTo(live);
    }

    private void take(List<RawRecord> records) {
        log.transact(() -> new PageIntake(buffer, verdicts, settings)
                .handle(records.stream().map(Binary::write).toList()));
    }

    private <E> List<E> events(Class<E> type) {
        List<Event> all = new ArrayList<>();
        log.replay(all::add);
        return all.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** One page, with descriptions that do not compress, and the run's end. */
    private static List<RawRecord> run(long run, int listings) {
        var random = new Random(run);
        String json = IntStream.rangeClosed(1, listings)
                .mapToObj(id -> """
                        {"id":%d,"title":"Item %1$d","body_html":"%s","variants":[{"id":%1$d,"price":"1.00"}]}""".formatted(id, new BigInteger(1000, random).toString(36)))
                .collect(joining(",", "{\"products\":[", "]}"));
        String url = "https://alder.example/products.json";
        Page page = Page.list("shopify", url, new Document(url, "application/json", json.getBytes(UTF_8)), List.of());
        List<RawRecord> records = new ArrayList<>(PageParts.split(SHOP, run, 0, page));
        records.add(new RunEnd(SHOP, run, 1, null, Instant.EPOCH));
        return records;
    }
}
