package io.pricemill.monitor.watch;

import static io.pricemill.monitor.watch.InstanceStatus.State.ALIVE;
import static io.pricemill.monitor.watch.InstanceStatus.State.SILENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

class InstancesTest {
    private static final Heartbeat MATCHER = new Heartbeat(Service.MATCHER, "one", List.of(), List.of());
    private static final Heartbeat COLLECTOR =
            new Heartbeat(Service.COLLECTOR, "two", List.of(new Heartbeat.Progress("alder", 1, 2, 2)), List.of());

    private final DatabaseAddress address = TestServers.newDatabase();

    @AutoClose
    private final HikariDataSource database =
            Database.connect(address, Service.MONITOR, Database.clientName(Service.MONITOR));

    private final TestClock clock = new TestClock("2026-07-25T12:00:00Z");
    private final Instances instances = new Instances(JdbcClient.create(database), clock);
    private HeartbeatBoard board;
    private HeartbeatMirror mirror;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        Database.migrate(database, Service.MONITOR);
        Path config = Files.writeString(folder.resolve("pricemill.yml"), """
                contact: ops@example.com
                alerts: { silence: 60s }
                shops: [{ id: alder, url: "https://alder.example" }]
                """);
        board = new HeartbeatBoard(clock, SettingsFile.load(config, Map.of(), List.of()));
        mirror = new HeartbeatMirror(board, instances, clock);
    }

    @Test
    void oneThatDiesIsSilentForADayAndOneThatStopsIsGoneAtOnce() {
        hear(MATCHER, COLLECTOR);
        assertThat(instances.all())
                .extracting(InstanceStatus::instance, InstanceStatus::state, InstanceStatus::doing)
                .containsExactly(tuple("two", ALIVE, List.of("Crawl alder")), tuple("one", ALIVE, List.of()));

        hear(MATCHER.asFarewell());
        assertThat(board.alive()).as("a restart alerts nobody").contains(MATCHER);
        clock.advance(Duration.ofSeconds(61));
        assertThat(instances.all())
                .extracting(InstanceStatus::instance, InstanceStatus::state)
                .containsExactly(tuple("two", SILENT));

        clock.advance(Duration.ofDays(1));
        assertThat(instances.all()).isEmpty();
        mirror.run();
        assertThat(TestTables.rows(address, "monitor.instances")).isEmpty();
    }

    @Test
    void heartbeatsAreHeardWhileTheyCannotBeWrittenAndAStoppingMonitorKeepsOnlyTheDead() {
        hear(COLLECTOR);
        clock.advance(Duration.ofSeconds(61));
        TestTables.query(address, "alter table monitor.instances rename to away");
        assertThatThrownBy(() -> hear(MATCHER)).hasMessageContaining("instances");
        assertThat(board.alive()).containsExactly(MATCHER);

        TestTables.query(address, "alter table monitor.away rename to instances");
        mirror.run();
        assertThat(instances.all()).extracting(InstanceStatus::state).containsExactly(SILENT, ALIVE);

        mirror.close();
        await().untilAsserted(() ->
                assertThat(instances.all()).extracting(InstanceStatus::instance).containsExactly("two"));
    }

    @Test
    void anotherProcessSeesAtOnceThatNothingRuns() {
        hear(MATCHER);
        try (HikariDataSource command = Database.connect(address, Service.MONITOR, "a command")) {
            var seen = new Instances(JdbcClient.create(command), clock);
            assertThat(seen.anyRunning()).isTrue();

            database.close();

            await().until(() -> !seen.anyRunning());
            assertThat(seen.all()).extracting(InstanceStatus::state).containsExactly(SILENT);
        }
    }

    private void hear(Heartbeat... heartbeats) {
        Stream.of(heartbeats).forEach(board::heard);
        mirror.run();
    }
}
