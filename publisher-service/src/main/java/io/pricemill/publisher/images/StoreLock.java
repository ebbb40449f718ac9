package io.pricemill.publisher.images;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import javax.sql.DataSource;

/** Lets one process at a time change what the store holds, so that pruning never deletes what is being stored. */
final class StoreLock {
    private StoreLock() {}

    static void holding(DataSource database, Runnable work) {
        holding(database, "pricemill.images", work);
    }

    /** Returns once any publication that had begun has ended. */
    static void awaitPublication(DataSource database) {
        holding(database, "pricemill.site", () -> {});
    }

    /** The lock has a connection of its own, so the work commits as it goes. It ends with a process that dies. */
    private static void holding(DataSource database, String name, Runnable work) {
        try (Connection holder = database.getConnection();
                PreparedStatement lock = holder.prepareStatement("select pg_advisory_xact_lock(hashtext(?))")) {
            holder.setAutoCommit(false);
            lock.setString(1, name);
            lock.execute();
            work.run();
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot take the lock " + name, e);
        }
    }
}
