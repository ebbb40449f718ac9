package io.pricemill.monitor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.JobEnded;
import io.pricemill.model.events.MonitorEvent;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.CorrectionRequested;
import io.pricemill.model.events.MonitorEvent.CrawlRequested;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.model.events.MonitorEvent.RunClosed;
import io.pricemill.model.events.RunDifferences;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.jobs.SystemJob;
import io.pricemill.model.products.CorrectionKind;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.monitor.jobs.Job;
import io.pricemill.monitor.jobs.Jobs;
import io.pricemill.monitor.jobs.Parked;
import io.pricemill.monitor.jobs.ParkedRecord;
import io.pricemill.monitor.review.Review;
import io.pricemill.monitor.runs.HeldRun;
import io.pricemill.monitor.runs.HeldRuns;
import io.pricemill.monitor.runs.Requests;
import io.pricemill.monitor.status.RunRow;
import io.pricemill.monitor.status.ShopStatus;
import io.pricemill.monitor.status.ShopStatus.Freshness;
import io.pricemill.monitor.status.Status;
import io.pricemill.monitor.status.StatusReader;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** What a process with only the database can read. */
class ReadersTest {
    private final DatabaseAddress address = TestServers.newDatabase();

    @AutoClose
    private final HikariDataSource database = Database.connect(address, Service.MONITOR, "test");

    private final TestClock clock = new TestClock("2026-07-25T12:00:00Z");
    private final JdbcClient jdbc = JdbcClient.create(database);
    private final EventLog log = new EventLog(Service.MONITOR, database, new MonitorViews(jdbc), clock);

    @BeforeEach
    void migrate() {
        Database.migrate(database, Service.MONITOR);
    }

    @Test
    void noRunNumberIsGivenTwiceAfterTheViewWasEmptied() {
        Requests requests = Desk.on(database, clock).requests();
        requests.crawl("alder", Cause.SCHEDULE, last -> true);
        TestTables.truncate(address, "monitor.runs");

        assertThatThrownBy(() -> requests.crawl("birch", Cause.SCHEDULE, last -> true))
                .hasMessageContainingAll("monitor.runs lacks run 1", "rebuild");
    }

    @Test
    void norIsTheNumberOfACorrection() {
        var log = new EventLog(Service.MONITOR, database, event -> {}, clock);
        log.append(new CorrectionRequested(
                1, CorrectionKind.SPLIT, List.of(new OfferName("alder", "1")), null, clock.instant()));

        assertThatThrownBy(() -> new Review(database, log, clock).split("alder:2", null, null))
                .hasMessageContainingAll("monitor.correction_requests lacks request 1", "rebuild");
    }

    @Test
    void heldRunsOpenWithOrWithoutEvidenceAndTheViewsComeBackFromTheEvents() {
        var rule = new HoldReason("count", BigDecimal.ONE, BigDecimal.TEN, "1 listing");
        var none = new RunDifferences.Sample(0, List.of());
        var differences = new RunDifferences(new RunDifferences.Sample(9, List.of()), none, none);
        var report = new RunReport(clock.instant(), 1, 10, "page 2 answered 403", List.of());
        log.append(new CrawlRequested("cedar", 1, Cause.SCHEDULE, clock.instant()));
        hold("alder", 2);
        hold("birch", 3);
        log.append(new MonitorEvent.HoldExplained("birch", 3, List.of(rule), report, differences));
        var publishing = new SystemJob(
                SystemJob.Kind.PUBLISH, null, "changes", clock.instant().plusSeconds(1));
        log.append(new JobEnded(publishing, clock.instant().plusSeconds(2), false, "build a is live"));

        String[] views = {"monitor.runs", "monitor.holds", "monitor.system_jobs"};
        TestTables.truncate(address, views);
        log.replay(new MonitorViews(jdbc));

        var held = new HeldRuns(jdbc);
        assertThat(held.numbered(1)).isEmpty();
        assertThat(held.waiting(List.of("alder", "birch", "cedar")))
                .extracting(HeldRun::rules, HeldRun::cutOff, HeldRun::differences)
                .containsExactly(
                        tuple(List.of(), null, null), tuple(List.of(rule), "page 2 answered 403", differences));
        log.append(new MonitorEvent.RunDismissed("alder", 2));
        assertThat(held.waiting(List.of("alder"))).isEmpty();
        assertThat(held.numbered(2)).isPresent();
        assertThat(new Jobs(jdbc, clock).recent(2))
                .extracting(Job::what)
                .containsExactly("Crawl cedar", "Publish the site");
    }

    @Test
    void parkedRecordsAreListedOldestFirstFromTheServicesThatHaveEverStarted() {
        var parked = new Parked(jdbc);
        assertThat(parked.list(5)).isEqualTo(new Parked.Listing(0, List.of()));
        Database.migrate(database, Service.VALIDATOR);
        TestTables.query(address, """
                insert into validator.parked (topic, key, payload, reason, parked_at)
                values ('pages', 'alder', 'a page', 'too deep', now() - interval '1 day');
                insert into monitor.parked (topic, key, payload, reason) values ('events.publisher', 'site', '', 'a bug');
                """);

        assertThat(parked.list(1).total()).isEqualTo(2);
        assertThat(parked.list(1).records())
                .extracting(ParkedRecord::service, ParkedRecord::shop, ParkedRecord::reason, ParkedRecord::attempts)
                .containsExactly(tuple(Service.VALIDATOR, "alder", "too deep", null));
        assertThat(parked.streams()).containsExactlyInAnyOrder("shop/alder", "site");
    }

    @Test
    void theStatusOfManyShopsTakesNoMoreQueriesThanThatOfOne(@TempDir Path folder) throws IOException {
        hold("s1", 1);
        hold("s2", 2);
        log.append(new RunClosed("s2", 2, Outcome.RELEASED, clock.instant(), 7, 10, null));
        hold("s2", 3);
        log.append(new MonitorEvent.RunDismissed("s2", 3));
        log.append(new MonitorEvent.ShopPaused("s3", clock.instant()));
        var queries = new AtomicInteger();
        JdbcClient counted = JdbcClient.create(new DelegatingDataSource(database) {
            @Override
            public Connection getConnection() throws SQLException {
                queries.incrementAndGet();
                return super.getConnection();
            }
        });
        Settings one = withShops(1, folder);
        Settings many = withShops(50, folder);

        new StatusReader(counted, () -> one, clock).status();
        int forOne = queries.getAndSet(0);
        Status status = new StatusReader(counted, () -> many, clock).status();

        assertThat(queries).hasValue(forOne);
        assertThat(status.held()).extracting(RunRow::run).containsExactly(1L);
        assertThat(status.shops().subList(0, 3))
                .extracting(
                        ShopStatus::freshness,
                        ShopStatus::listings,
                        shop -> shop.runs().stream().map(RunRow::run).toList())
                .containsExactly(
                        tuple(Freshness.NEW, null, List.of(1L)),
                        tuple(Freshness.FRESH, 7, List.of(3L, 2L)),
                        tuple(Freshness.PAUSED, null, List.of()));
    }

    private static Settings withShops(int count, Path folder) throws IOException {
        String shops = IntStream.rangeClosed(1, count)
                .mapToObj("  - { id: s%d, url: \"https://s%<d.example\" }\n"::formatted)
                .collect(joining());
        Path file = Files.writeString(folder.resolve("pricemill.yml"), "contact: ops@example.com\nshops:\n" + shops);
        return SettingsFile.load(file, Map.of(), List.of());
    }

    private void hold(String shop, long run) {
        log.append(new CrawlRequested(shop, run, Cause.SCHEDULE, clock.instant()));
        log.append(new RunClosed(shop, run, Outcome.HELD, clock.instant(), 1, 10, "1 listing"));
    }
}
