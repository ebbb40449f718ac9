package io.pricemill.standalone.rebuilding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.codec.Json;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.standalone.hosting.Sessions;
import io.pricemill.testkit.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A migration that adds to a view must fill it as a replay would. */
class ReleasedDataTest {
    private static final String RELEASED_SCHEMA = "29";

    /** The events and views that a release left after three rounds, with holds, a merge, watches, images and rates. */
    private static final Path ROWS = Path.of("src/test/resources/rows-of-schema-29.jsonl");

    private final DatabaseAddress database = TestServers.newDatabase();

    @Test
    void viewsThatAnEarlierReleaseWroteMatchTheirEventsOnceUpgraded() throws IOException {
        List<String> rows = Files.readAllLines(ROWS);
        for (Service service : Service.values()) {
            try (HikariDataSource schema = Sessions.connect(database, service)) {
                createAsReleased(schema, service);
                rows.forEach(row -> insertIfOf(service, row, JdbcClient.create(schema)));
            }
        }

        try (var views = new AllViews(service -> Sessions.open(database, service), () -> {})) {
            assertThat(RebuildText.of(views.verify(), false))
                    .containsPattern("All \\d+ views match their events")
                    .containsPattern("matcher.history +[1-9]");
        }
    }

    @Test
    void aCommandMigratesNothingUnderAnEarlierReleaseThatIsRunning() {
        Service validator = Service.VALIDATOR;
        try (HikariDataSource running = Database.connect(database, validator, Database.clientName(validator))) {
            createAsReleased(running, validator);
            var jdbc = JdbcClient.create(running);
            jdbc.sql("update relay set topic_id = 'noted at its start'").update();

            assertThatThrownBy(() -> Sessions.open(database, validator))
                    .hasMessageContaining("The validator that is running is from an older Pricemill");
            assertThat(Database.has(jdbc, "releases")).isFalse();

            Database.migrate(running, validator);
            Sessions.open(database, validator).close();
        }
    }

    private static void createAsReleased(HikariDataSource schema, Service service) {
        Flyway.configure()
                .dataSource(schema)
                .schemas(service.code())
                .locations(Database.migrationLocations(service).toArray(String[]::new))
                // The question mark lets a service have no migration of this very number.
                .target(RELEASED_SCHEMA + "?")
                .load()
                .migrate();
    }

    private static void insertIfOf(Service service, String line, JdbcClient jdbc) {
        String table = Json.MAPPER.readTree(line).get("table").asString();
        if (table.startsWith(service.code() + ".")) {
            jdbc.sql("""
                    insert into %1$s overriding system value
                    select * from json_populate_record(null::%1$s, ?::json -> 'row')
                    """.formatted(table)).param(line).update();
        }
    }
}
