package io.pricemill.standalone.hosting;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.servers.DatabaseAddress;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A command's own connections to the database. */
public final class Sessions {
    private static final String CLIENT = "pricemill-command";

    private Sessions() {}

    /** Opens a service's schema, migrated first: the command may be the first thing run after an upgrade. */
    public static HikariDataSource open(DatabaseAddress database, Service service) {
        HikariDataSource schema = connect(database, service);
        try {
            Database.requireNoOlderService(schema, service);
            Database.migrate(schema, service);
            return schema;
        } catch (RuntimeException e) {
            schema.close();
            throw e;
        }
    }

    public static HikariDataSource connect(DatabaseAddress database, Service service) {
        return Database.connect(database, service, CLIENT);
    }

    /** Whether any service, on any machine, is using the database now. */
    public static boolean anyServiceOn(DatabaseAddress database) {
        try (HikariDataSource any = connect(database, Service.MONITOR)) {
            return Database.servesAnyService(JdbcClient.create(any));
        }
    }
}
