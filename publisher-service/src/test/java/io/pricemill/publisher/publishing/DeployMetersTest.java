package io.pricemill.publisher.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.metrics.Probes;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.events.PublisherEvent.Coverage;
import io.pricemill.model.events.PublisherEvent.PublicationFailed;
import io.pricemill.model.events.PublisherEvent.PublicationWanted;
import io.pricemill.model.events.PublisherEvent.SitePublished;
import io.pricemill.model.events.PublisherEvent.Step;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class DeployMetersTest {
    @AutoClose
    private final HikariDataSource database = Database.connect(TestServers.newDatabase(), Service.PUBLISHER, "test");

    private final TestClock clock = new TestClock("1970-01-01T01:00:00Z");
    private final JdbcClient jdbc = JdbcClient.create(database);
    private final Backlog backlog = new Backlog(jdbc);
    private final EventLog log = new EventLog(Service.PUBLISHER, database, backlog, clock);
    private final PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    @AutoClose
    private final Probes probes =
            new Probes(List.of(new DeployMeters(jdbc, backlog, log, meters)), meters, clock, Duration.ofMinutes(1));

    @Test
    void theSiteIsFailingFromAFailureUntilTheNextSuccess() {
        Database.migrate(database, Service.PUBLISHER);
        assertThat(scrape())
                .contains("pricemill_deploys_total{outcome=\"live_check_failed\"} 0.0", "pricemill_site_failing 0.0")
                .doesNotContain("pricemill_site_last_deploy");

        var covers = new Coverage(1, 0);
        log.append(new PublicationWanted(null));
        log.append(new PublicationFailed("first", covers, Step.LIVE_CHECK, "not served"));
        assertThat(scrape())
                .contains(
                        "pricemill_deploys_total{outcome=\"live_check_failed\"} 1.0",
                        "pricemill_site_failing 1.0",
                        "pricemill_site_outdated 1.0");

        log.append(new SitePublished("second", covers));
        assertThat(scrape())
                .contains(
                        "pricemill_deploys_total{outcome=\"published\"} 1.0",
                        "pricemill_site_failing 0.0",
                        "pricemill_site_outdated 0.0",
                        "pricemill_site_last_deploy_timestamp_seconds 3600.0");
    }

    private String scrape() {
        probes.refresh();
        return meters.scrape();
    }
}
