package io.pricemill.matcher.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.events.JobEnded;
import io.pricemill.model.events.MatcherEvent.CatalogueChanged;
import io.pricemill.model.jobs.Activity;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LongMatchesTest {
    @AutoClose
    private final HikariDataSource database = Database.connect(TestServers.newDatabase(), Service.MATCHER, "test");

    private final TestClock clock = new TestClock("2026-07-25T12:00:00Z");
    private final EventLog log = new EventLog(Service.MATCHER, database, event -> {}, clock);
    private final LongMatches matches = new LongMatches(log, clock);

    @Test
    void onlyAMatchThatTakesLongIsAJob() {
        Database.migrate(database, Service.MATCHER);
        matches.follow(
                new CatalogueChanged("alder", 1, Instant.EPOCH),
                () -> assertThat(matches.activity()).isEmpty());
        matches.follow(new CatalogueChanged("birch", 2, Instant.EPOCH), () -> {
            clock.advance(Duration.ofSeconds(11));
            assertThat(matches.activity().map(Activity::step)).contains("matching run 2");
        });

        assertThat(matches.activity()).isEmpty();
        assertThat(log.read("jobs", JobEnded.class))
                .extracting(end -> end.job().title())
                .containsExactly("Match the offers of birch");
    }
}
