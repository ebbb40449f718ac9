package io.pricemill.collector.queue;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Instance;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.kit.settings.GateSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.CrawlRequested;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.net.URI;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Set;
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
        assertThat(two.claim()).contains(new Job("alder-sale", 2));
    }

    @Test
    void anothersCrawlIsGivenUpOnlyWhenItsLeaseRunsOutAndThenCannotFinish() {
        Job job = one.claim().orElseThrow();
        two.abandonOrphans(Set.of());
        assertThat(one.renew(job)).isTrue();

        TestTables.query(address, "update collector.leases set until = now()");
        two.abandonOrphans(Set.of());

        assertThat(one.renew(job)).isFalse();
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

    private List<String> endings() {
        return TestTables.query(
                address, "select type from collector.events where type in ('crawl-finished', 'crawl-abandoned')");
    }

    private CrawlQueue collector(String name) {
        return new CrawlQueue(log, jdbc, SETTINGS, new Instance(Service.COLLECTOR, name, null), Clock.systemUTC());
    }

    private static ShopSettings shop(String id, String url) {
        return new ShopSettings(id, URI.create(url), null, null, CrawlSettings.DEFAULTS, GateSettings.DEFAULTS);
    }
}
