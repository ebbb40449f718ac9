package io.pricemill.standalone.backup;

import static java.util.stream.Collectors.joining;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.sql.Database;
import io.pricemill.kit.sql.ServerVersion;
import io.pricemill.kit.sql.StoredFormat;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.model.Service;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.standalone.hosting.Sessions;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Consumer;

/**
 * Loads a backup into an empty database. From its first write to its last the database is marked, so that nothing but
 * another restore opens it, however this one ends.
 *
 * @param checkStop may throw, to end it early
 */
public record Restore(DatabaseAddress database, Consumer<String> notes, Runnable checkStop) {
    private static final String UNMARK = "drop schema " + StoredFormat.RESTORING;

    public void from(BackupFile backup) {
        try (HikariDataSource pool = Sessions.connect(database, Service.MONITOR);
                Connection connection = pool.getConnection()) {
            ServerVersion.requireRecent(pool);
            var store = new Store(connection);
            claim(store);
            store.execute(Store.SCHEMAS.stream().collect(joining(", ", "drop schema if exists ", " cascade")));
            backup.manifest().schemas().forEach(schema -> migrate(schema.service(), schema.migration()));
            new Loader(store, backup, notes, checkStop).load();
            for (Service service : Service.values()) {
                migrate(service, StoredFormat.CURRENT);
            }
            new FreshStart(store, pool, notes).prepare();
            store.execute(UNMARK);
        } catch (IOException | SQLException e) {
            throw new OperatorException(
                    "The restore failed (%s). Check the database and its disk, and run restore again."
                            .formatted(Failures.describe(e)),
                    e);
        }
    }

    private static void claim(Store store) {
        boolean alone = store.jdbc()
                .sql("select pg_try_advisory_lock(hashtext('pricemill.restore'))")
                .query(Boolean.class)
                .single();
        if (!alone) {
            throw new OperatorException("Another restore into this database is under way.");
        }
        Vacancy.require(store);
        if (StoredFormat.isBeingRestored(store.jdbc())) {
            return;
        }
        store.execute("create schema " + StoredFormat.RESTORING);
        // A service that connected since the first look may have missed the mark.
        if (Database.servesAnyService(store.jdbc())) {
            store.execute(UNMARK);
            throw new OperatorException("Pricemill was started on this database. Stop it, and restore again.");
        }
    }

    private void migrate(Service service, int version) {
        checkStop.run();
        try (HikariDataSource schema = Sessions.connect(database, service)) {
            Database.migrateUnchecked(schema, service, version);
        }
    }
}
