package io.pricemill.monitor.prices;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.events.Projection;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent;
import io.pricemill.model.events.MonitorEvent.TargetsLeft;
import io.pricemill.model.events.MonitorEvent.TargetsReached;
import io.pricemill.model.events.MonitorEvent.WatchesForgotten;
import io.pricemill.model.events.MonitorEvent.WatchesSurveyed;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.model.watches.Survey;
import io.pricemill.model.watches.WatchedOffer;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class WatchBookTest {
    private static final String[] VIEWS = {"monitor.surveys", "monitor.reached_targets"};

    @Test
    void remembersEachShopsTargetsUntilTheyAreLeftOrForgottenAndComesBackFromTheEvents() {
        DatabaseAddress database = TestServers.newDatabase();
        try (var schema = Database.connect(database, Service.MONITOR, "test")) {
            Database.migrate(schema, Service.MONITOR);
            var book = new WatchBook(JdbcClient.create(schema));
            Projection views = event -> book.apply((MonitorEvent.OfWatches) event);
            var log = new EventLog(Service.MONITOR, schema, views, Clock.systemUTC());
            var revised = new Survey("kept", true, List.of("EUR", "KRW"));
            var first = new WatchedOffer("kept", "1");
            var second = new WatchedOffer("kept", "2");

            log.append(new WatchesSurveyed(
                    "alder", List.of(new Survey("kept", false, List.of()), new Survey("gone", true, List.of()))));
            log.append(new WatchesSurveyed("alder", List.of(revised)));
            log.append(new TargetsReached("alder", List.of(first, second, new WatchedOffer("gone", "1"))));
            log.append(new TargetsReached("birch", List.of(second)));
            log.append(new TargetsLeft("alder", List.of(second)));
            log.append(new WatchesForgotten(book.keysOtherThan(List.of("kept"))));

            assertThat(book.surveysOf("alder").byWatch().values()).containsExactly(revised);
            assertThat(book.reachedAmong("alder", List.of("1", "2"))).containsExactly(first);
            assertThat(book.reachedAmong("birch", List.of("1", "2"))).containsExactly(second);
            List<String> live = TestTables.rows(database, VIEWS);
            TestTables.truncate(database, VIEWS);
            log.replay(views);
            assertThat(TestTables.rows(database, VIEWS)).isEqualTo(live);
        }
    }
}
