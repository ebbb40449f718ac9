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
        return jdbc.sql(
                        "select count(*) > 0 from pg_stat_activity where datname = current_database() and application_name = any(?)")
                .param(Columns.array(
                        Stream.of(Service.values()).map(Database::clientName).toList()))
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

    public static void migrate(DataSource database, Service service) {
        Flyway.configure()
                .dataSource(database)
                .schemas(service.code())
                .locations(migrationLocations(service).toArray(String[]::new))
                // By default Flyway would accept a schema that a newer release has migrated.
                .ignoreMigrationPatterns(new String[0])
                // A lock in a transaction would sit idle during a long migration, until PostgreSQL ends it.
                .configuration(Map.of("flyway.postgresql.transactional.lock", "false"))
                .load()
                .migrate();
    }
}
