package io.pricemill.validator.runs;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.kit.settings.GateSettings;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.events.AboutRun;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.Streak;
import io.pricemill.model.events.ValidatorEvent;
import io.pricemill.model.events.ValidatorEvent.RunHeld;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.pages.RawRecord.RunEnd;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import io.pricemill.validator.gate.Shelf;
import io.pricemill.validator.release.ReadPage;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;

class VerdictsTest {
    private static final String SHOP = "alder";
    private static final String[] VIEWS = {"validator.shops", "validator.offers", "validator.releases"};
    private static final Shelf SHELF = Shelf.of(100);

    private final DatabaseAddress address = TestServers.newDatabase();

    @AutoClose
    private final HikariDataSource database = Database.connect(address, Service.VALIDATOR, "test");

    private final Released released = new Released(JdbcClient.create(database));
    private final RunBuffer buffer = new RunBuffer(JdbcClient.create(database));
    private final EventLog log = new EventLog(Service.VALIDATOR, database, released, Clock.systemUTC());
    private GateSettings limits = GateSettings.DEFAULTS;
    private final LiveSettings settings = () -> new Settings("", null, null, null, null, List.of(shop()));
    private final Verdicts verdicts = new Verdicts(log, buffer, released, settings);

    private Instant now = Instant.parse("2026-07-25T19:11:02.123456789Z");
    private long run;

    @BeforeEach
    void migrate() {
        Database.migrate(database, Service.VALIDATOR);
    }

    @Test
    void thePeakLastsAWeekOrUntilARunIsAccepted() {
        judge(SHELF);
        judge(SHELF.first(82));
        assertThat(rulesOf(judge(SHELF.first(69)))).containsExactly("erosion");

        log.transact(() -> verdicts.accept(SHOP, run));
        assertThat(judge(SHELF.first(56))).isInstanceOf(RunReleased.class);
        assertThat(rulesOf(judge(SHELF.first(46)))).containsExactly("erosion");

        now = now.plus(Duration.ofDays(7));
        assertThat(judge(SHELF.first(46))).isInstanceOf(RunReleased.class);
    }

    @Test
    void theThirdAgreeingRunIsAcceptedAndAFailedRunStartsTheCountAgain() {
        acceptAfter(3);
        judge(SHELF);
        Shelf dearer = SHELF.times("2");
        judge(dearer);
        judge(dearer);
        judge(SHELF.first(0), "no connection");

        assertThat(((RunHeld) judge(dearer)).streak()).isEqualTo(new Streak(1, 100, 100, 3));
        assertThat(((RunHeld) judge(dearer.first(98))).streak()).isEqualTo(new Streak(2, 98, 100, 3));
        RunReleased release = (RunReleased) judge(dearer.first(99));

        assertThat(release.accepted()).isTrue();
        assertThat(release.acceptance().agreeingRuns()).isEqualTo(3);
        assertThat(release.acceptance().waived()).extracting(HoldReason::rule).containsExactly("prices");
        assertThat(((RunReleased) judge(dearer)).accepted()).isFalse();
    }

    @Test
    void afterADismissalNothingIsAcceptedUnaskedUntilTheNextRelease() {
        acceptAfter(2);
        judge(SHELF);
        judge(SHELF.first(50));
        verdicts.dismiss(SHOP, run);

        assertThat(((RunHeld) judge(SHELF.first(50))).streak()).isEqualTo(new Streak(2, 50, 50, 0));
        judge(SHELF);
        assertThat(judge(SHELF.first(50))).isInstanceOf(RunHeld.class);
        assertThat(judge(SHELF.first(50))).isInstanceOf(RunReleased.class);

        List<String> live = TestTables.rows(address, VIEWS);
        TestTables.truncate(address, VIEWS);
        log.replay(released);
        assertThat(TestTables.rows(address, VIEWS)).isEqualTo(live);
    }

    @Test
    void olderDataGetsItsPeakAndListPricesFromTheEvents() {
        judge(SHELF);
        judge(SHELF.first(82).onSale(40));
        judge(SHELF.first(30), "page 2 answered 403");
        List<String> live = TestTables.rows(address, VIEWS);

        TestTables.query(address, """
                drop table validator.releases;
                alter table validator.shops drop held_reasons, drop held_streak, drop dismissed_run;
                alter table validator.offers drop list_price, drop run
                """);
        new ResourceDatabasePopulator(new ClassPathResource("db/validator/V30__gate_memory.sql")).execute(database);

        assertThat(TestTables.rows(address, VIEWS)).isEqualTo(live);
        assertThat(rulesOf(judge(SHELF.first(69)))).containsExactly("erosion");
    }

    private void acceptAfter(int runs) {
        limits = new GateSettings(limits.minRatio(), null, null, limits.maxCurrencyRatio(), limits.priceMove(), runs);
    }

    private ShopSettings shop() {
        return new ShopSettings(SHOP, URI.create("https://alder.example"), null, null, CrawlSettings.DEFAULTS, limits);
    }

    private ValidatorEvent judge(Shelf shelf) {
        return judge(shelf, null);
    }

    private ValidatorEvent judge(Shelf shelf, String cutOff) {
        run++;
        now = now.plus(Duration.ofHours(12));
        List<ReadPage> pages = shelf.pages();
        List<RunBuffer.PackedPage> packed = IntStream.range(0, pages.size())
                .mapToObj(number -> RunBuffer.PackedPage.of(number, pages.get(number)))
                .toList();
        buffer.store(SHOP, run, packed);
        log.transact(() -> verdicts.judge(new RunEnd(SHOP, run, pages.size(), cutOff, now)));
        return log.newest(AboutRun.streamOf(SHOP), ValidatorEvent.class).orElseThrow();
    }

    private static List<String> rulesOf(ValidatorEvent verdict) {
        return ((RunHeld) verdict).reasons().stream().map(HoldReason::rule).toList();
    }
}
