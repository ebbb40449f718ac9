package io.pricemill.standalone.hosting;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.servers.DatabaseAddress;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A command's own connections to the database. */
public final class Sessions {
    private static final String CLIENT = "pricemill-command";

    private Sessions() {}

    /** Opens a service's schema, migrated first: the command may be the first thing run after an upgrade. */
    public static HikariDataSource open(DatabaseAddress database, Service service) {
        HikariDataSource schema = connect(database, service);
        Database.migrate(schema, service);
        return schema;
    }

    public static HikariDataSource connect(DatabaseAddress database, Service service) {
        return Database.connect(database, service, CLIENT);
    }

    /** Whether any service, on any machine, is using the database now. */
    public static boolean anyServiceOn(DatabaseAddress database) {
        try (HikariDataSource any = connect(database, Service.MONITOR)) {
            return JdbcClient.create(any)
                    .sql(
                            "select count(*) > 0 from pg_stat_activity where datname = current_database() and application_name = any(?)")
                    .param(Columns.array(Stream.of(Service.values())
                            .map(Database::clientName)
                            .toList()))
                    .query(Boolean.class)
                    .single();
        }
    }
}
