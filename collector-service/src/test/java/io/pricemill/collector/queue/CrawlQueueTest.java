package io.pricemill.collector.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.collector.sharing.Lease;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.ConsoleAccess;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.runtime.Instance;
import io.pricemill.kit.settings.CrawlHours;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.kit.settings.GateSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.sql.Database;
import io.pricemill.kit.sql.Outages;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.CrawlRequested;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class CrawlQueueTest {
    private static final Settings SETTINGS = new Settings(
            "",
            null,
            null,
            null,
            null,
            List.of(
                    shop("alder", "https://alder.example"),
                    shop("alder-sale", "https://ALDER.example:443/collections/sale"),
                    shop("birch", "https://birch.example")));

    private final DatabaseAddress address = TestServers.newDatabase();

    @AutoClose
    private final HikariDataSource database = Database.connect(address, Service.COLLECTOR, "test");

    private final JdbcClient jdbc = JdbcClient.create(database);
    private final EventLog log = new EventLog(Service.COLLECTOR, database, new CrawlTable(jdbc), Clock.systemUTC());
    private final CrawlQueue one = collector("one");
    private final CrawlQueue two = collector("two");

    @BeforeEach
    void requestEveryShop() {
        Database.migrate(database, Service.COLLECTOR);
        join("one", false);
        join("two", false);
        for (int place = 0; place < 3; place++) {
            one.add(new CrawlRequested(SETTINGS.shops().get(place).id(), place + 1, Cause.SCHEDULE, Instant.EPOCH));
        }
    }

    @Test
    void anOriginIsCrawledByOneCollectorAtATime() {
        Job first = one.claim().orElseThrow();

        assertThat(two.claim()).contains(new Job("birch", 3));
        assertThat(two.claim()).isEmpty();

        one.finish(first, Instant.EPOCH);
        assertThat(one.claim()).contains(new Job("alder-sale", 2));
    }

    @Test
    void anothersCrawlIsGivenUpOnlyWhenItsLeaseRunsOutAndThenCannotFinish() {
        Job job = one.claim().orElseThrow();
        two.abandonOrphans(Set.of());
        assertThat(endings()).isEmpty();

        TestTables.query(address, "update collector.collectors set until = now() where instance = 'one'");
        two.abandonOrphans(Set.of());

        assertThat(one.claim()).isEmpty();
        one.finish(job, Instant.EPOCH);
        assertThat(endings()).containsExactly("crawl-abandoned");
    }

    @Test
    void aRestartedCollectorGivesUpItsOwnCrawlsWithoutWaiting() {
        Job job = one.claim().orElseThrow();
        one.abandonOrphans(Set.of(job));
        assertThat(endings()).isEmpty();

        collector("one").abandonOrphans(Set.of());

        assertThat(endings()).containsExactly("crawl-abandoned");
    }

    @Test
    void aCrawlWaitsForItsShopsHoursWithoutHoldingOthersBack() {
        var hours = new CrawlHours(LocalTime.of(23, 0), LocalTime.of(6, 0), ZoneOffset.UTC);
        var atNight = new CrawlSettings(Duration.ZERO, List.of(), 10, Duration.ofSeconds(1), hours, Duration.ZERO);
        var alder = new ShopSettings(
                "alder", URI.create("https://alder.example"), null, null, atNight, GateSettings.DEFAULTS);
        var settings = new Settings("", null, null, null, null, List.of(alder));

        assertThat(collector("one", settings, "2026-03-01T23:00:00Z").claim()).contains(new Job("alder", 1));
        one.finish(new Job("alder", 1), Instant.EPOCH);
        one.add(new CrawlRequested("alder", 0, Cause.SCHEDULE, Instant.EPOCH));
        assertThat(collector("one", settings, "2026-03-02T06:00:00Z").claim()).contains(new Job("alder-sale", 2));
    }

    @Test
    void theFirstCollectorToLookLeavesTheOthersTheirShare() {
        join("three", false);
        for (int run = 4; run <= 20; run++) {
            one.add(new CrawlRequested("shop-" + run, run, Cause.SCHEDULE, Instant.EPOCH));
        }

        assertThat(Stream.of(one, two, collector("three")).map(CrawlQueueTest::claimAll))
                .containsExactly(7, 6, 6);
    }

    @Test
    void nothingIsLeftForACollectorThatHasStoppedRenewing() {
        assertThat(claimAll(one)).isEqualTo(1);

        TestTables.query(
                address, "update collector.collectors set until = until - interval '10s' where instance = 'two'");

        assertThat(claimAll(one)).isEqualTo(1);
    }

    @Test
    void aNewReplicaWaitsForThoseThatStartWithIt() {
        join("one", true);
        assertThat(one.claim()).isEmpty();

        TestTables.query(address, "update collector.collectors set claims_from = claims_from - interval '10s'");

        assertThat(one.claim()).isPresent();
    }

    @Test
    void aClockThatIsSetBackDoesNotKeepACollectorIdle() {
        Lease lease = join("one", false);
        TestTables.query(address, """
                update collector.collectors set claims_from = claims_from + interval '9h', until = until + interval '9h'
                """);

        lease.run();

        assertThat(one.claim()).isPresent();
    }

    @Test
    void afterAnOutageForAllTheFirstReplicaBackWaitsForTheOthers() {
        Lease firstBack = join("two", true);
        one.claim().orElseThrow();
        TestTables.query(address, "update collector.collectors set claims_from = now() - interval '1h', until = now()");

        two.abandonOrphans(Set.of());
        firstBack.run();
        two.abandonOrphans(Set.of());
        assertThat(endings()).isEmpty();

        TestTables.query(address, "update collector.collectors set claims_from = claims_from - interval '10s'");
        two.abandonOrphans(Set.of());
        assertThat(endings()).containsExactly("crawl-abandoned");
    }

    @Test
    void aCollectorThatStopsHandsItsCrawlsOverAtOnce() {
        Lease lease = join("one", false);
        one.claim().orElseThrow();

        lease.close();
        two.abandonOrphans(Set.of());

        assertThat(endings()).containsExactly("crawl-abandoned");
    }

    @Test
    void aCollectorThatFreezesInATransactionDoesNotHoldTheOthersUp() {
        one.claim().orElseThrow();
        TestTables.query(address, "update collector.collectors set until = now() where instance = 'one'");
        Runnable takeOver = () -> two.abandonOrphans(Set.of());
        Runnable freeze = () -> CompletableFuture.runAsync(takeOver)
                .orTimeout(50, TimeUnit.SECONDS)
                .join();

        assertThatThrownBy(() -> log.transact(freeze)).matches(Outages::caused);

        assertThat(endings()).containsExactly("crawl-abandoned");
    }

    private Lease join(String name, boolean replica) {
        var lease = new Lease(
                jdbc, new Instance(Service.COLLECTOR, name, null, ConsoleAccess.LOCAL, replica), Clock.systemUTC());
        lease.begin();
        return lease;
    }

    private static int claimAll(CrawlQueue collector) {
        return (int)
                Stream.generate(collector::claim).takeWhile(Optional::isPresent).count();
    }

    private List<String> endings() {
        return TestTables.query(
                address, "select type from collector.events where type in ('crawl-finished', 'crawl-abandoned')");
    }

    private CrawlQueue collector(String name) {
        return collector(name, SETTINGS, "2026-03-01T12:00:00Z");
    }

    private CrawlQueue collector(String name, Settings settings, String now) {
        Clock clock = Clock.fixed(Instant.parse(now), ZoneOffset.UTC);
        var installation = new Installation(settings, null, null, null, clock, Installation.Mode.SCHEDULED, null);
        return new CrawlQueue(log, jdbc, installation, new Instance(Service.COLLECTOR, name, null));
    }

    private static ShopSettings shop(String id, String url) {
        return new ShopSettings(id, URI.create(url), null, null, CrawlSettings.DEFAULTS, GateSettings.DEFAULTS);
    }
}
