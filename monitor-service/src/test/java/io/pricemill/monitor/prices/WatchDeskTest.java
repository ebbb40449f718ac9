package io.pricemill.monitor.prices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.events.Projection;
import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.kit.settings.WatchForm;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

class WatchDeskTest {
    private final DatabaseAddress address = TestServers.newDatabase();

    @AutoClose
    private final HikariDataSource database = Database.connect(address, Service.MONITOR, "test");

    private WatchDesk desk;

    @BeforeEach
    void sitDown(@TempDir Path folder) throws IOException {
        Database.migrate(database, Service.MONITOR);
        Path file = Files.writeString(folder.resolve("pricemill.yml"), """
                contact: mailto:ops@example.com
                shops: [{ id: alder, url: https://alder.example }]
                watches: [{ brand: Acme, drop: 20%, record-low: true }]
                """);
        desk = WatchDesk.on(database, SettingsFile.load(file, Map.of(), List.of()), Clock.systemUTC());
    }

    @Test
    void namesAreUniqueAndOnlyStoredWatchesCanBeRemoved() {
        desk.add(named("Rosé"));
        desk.add(named("Gone"));
        desk.remove("gone");

        assertThatThrownBy(() -> desk.add(named(" ROSÉ"))).hasMessageContaining("named \"ROSÉ\" already");
        assertThatThrownBy(() -> desk.add(named("brand acme"))).hasMessageContaining("already");
        assertThatThrownBy(() -> desk.remove("brand Acme")).hasMessageContaining("is in the configuration");
        assertThatThrownBy(() -> desk.remove("Gone\0")).hasMessageContaining("no watch named \"Gone\"");
        List<ListedWatch> expected = List.of(
                new ListedWatch(
                        "brand Acme",
                        "Alerts when an offer of the brand \"Acme\" falls by 20% or more, or reaches a record low.",
                        true),
                new ListedWatch(
                        "Rosé",
                        "Alerts when an offer of product 7 costs 79.90 EUR or less, or is back in stock.",
                        false));
        assertThat(desk.list()).isEqualTo(expected);

        TestTables.truncate(address, "monitor.stored_watches");
        var book = new WatchBook(JdbcClient.create(database));
        Projection views = event -> book.apply((MonitorEvent.OfWatches) event);
        new EventLog(Service.MONITOR, database, views, Clock.systemUTC()).replay(views);
        assertThat(desk.list()).isEqualTo(expected);
    }

    @Test
    void theNumberOfStoredWatchesIsLimited() {
        desk.add(named("First"));
        TestTables.query(address, """
                insert into monitor.stored_watches
                select copy, name, watch from monitor.stored_watches, generate_series(1, 998) as copy
                """);

        desk.add(named("Last"));

        assertThatThrownBy(() -> desk.add(named("Too many"))).hasMessageContaining("1000 stored watches");
    }

    private static WatchForm named(String name) {
        return new WatchForm("7", null, null, name, "79.90 EUR", null, null, null, "true");
    }
}
