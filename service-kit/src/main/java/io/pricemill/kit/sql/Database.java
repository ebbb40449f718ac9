package io.pricemill.kit.sql;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.model.Service;
import io.pricemill.model.servers.DatabaseAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Opens and migrates a service's schema. */
public final class Database {
    private static final int POOL_SIZE = 5;
    private static final String LATEST = "latest";
    private static final Duration CONNECTION_WAIT = Duration.ofSeconds(10);

    private Database() {}

    /** A pool whose unqualified names are the service's own. PostgreSQL lists its connections as {@code client}. */
    public static HikariDataSource connect(DatabaseAddress address, Service service, String client) {
        var config = new HikariConfig();
        config.setPoolName(client);
        config.setJdbcUrl(address.url());
        config.setUsername(address.user());
        config.setPassword(address.password());
        config.setMaximumPoolSize(POOL_SIZE);
        config.setMinimumIdle(1);
        config.setConnectionTimeout(CONNECTION_WAIT.toMillis());
        config.addDataSourceProperty("currentSchema", service.code());
        config.addDataSourceProperty("ApplicationName", client);
        config.addDataSourceProperty("tcpKeepAlive", "true");
        if (service == Service.COLLECTOR) {
            // One that froze in a transaction would hold the lock that the others need to take over.
            config.setConnectionInitSql("set idle_in_transaction_session_timeout = '10s'");
        }
        try {
            return new HikariDataSource(config);
        } catch (RuntimeException e) {
            throw new OperatorException(
                    "Cannot connect to PostgreSQL at %s: %s. Check that it runs, and its address, user and password."
                            .formatted(address, Failures.describe(e)),
                    e);
        }
    }

    /** The name under which a running service's connections are listed. */
    public static String clientName(Service service) {
        return "pricemill-" + service.code();
    }

    /** Whether any service, on any machine, is using the database now. */
    public static boolean servesAnyService(JdbcClient jdbc) {
        return servesAny(jdbc, Service.values());
    }

    private static boolean servesAny(JdbcClient jdbc, Service... services) {
        return jdbc.sql(
                        "select count(*) > 0 from pg_stat_activity where datname = current_database() and application_name = any(?)")
                .param(Columns.array(
                        Stream.of(services).map(Database::clientName).toList()))
                .query(Boolean.class)
                .single();
    }

    /** Whether a table or view exists. Another service's does not until that service has started. */
    public static boolean has(JdbcClient jdbc, String relation) {
        return jdbc.sql("select to_regclass(?) is not null")
                .param(relation)
                .query(Boolean.class)
                .single();
    }

    public static List<String> migrationLocations(Service service) {
        return List.of("classpath:db/kit", "classpath:db/" + service.code());
    }

    /** Brings a schema up to date, unless any schema is from a newer release or a restore is unfinished. */
    public static void migrate(DataSource database, Service service) {
        StoredFormat.requireUsable(JdbcClient.create(database));
        flyway(LATEST, database, service).migrate();
    }

    /** Refuses a schema that an older service is using, which would go on without filling what a migration adds. */
    public static void requireNoOlderService(DataSource database, Service service) {
        var jdbc = JdbcClient.create(database);
        if (servesAny(jdbc, service)
                && hasEverStarted(jdbc)
                && flyway(LATEST, database, service).info().pending().length > 0) {
            throw new OperatorException(("The %s that is running is from an older Pricemill, or is still upgrading its"
                            + " data. Start it again with this release, or wait until it has started.")
                    .formatted(service.code()));
        }
    }

    /** False while a new installation's schema is being made. */
    private static boolean hasEverStarted(JdbcClient jdbc) {
        return has(jdbc, "relay")
                && jdbc.sql("select exists (select from relay where topic_id is not null)")
                        .query(Boolean.class)
                        .single();
    }

    /** Applies the migrations up to that number, for a restore. */
    public static void migrateUnchecked(DataSource database, Service service, int newest) {
        // With the question mark, no migration needs to have just this number.
        flyway(newest + "?", database, service).migrate();
    }

    private static Flyway flyway(String target, DataSource database, Service service) {
        ServerVersion.requireRecent(database);
        return Flyway.configure()
                .dataSource(database)
                .schemas(service.code())
                .locations(migrationLocations(service).toArray(String[]::new))
                .target(target)
                // By default Flyway would accept a schema that a newer release has migrated.
                .ignoreMigrationPatterns(new String[0])
                // A lock in a transaction would sit idle during a long migration, until PostgreSQL ends it.
                .configuration(Map.of("flyway.postgresql.transactional.lock", "false"))
                .load();
    }
}
