package io.pricemill.publisher.locks;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import javax.sql.DataSource;

/** A lock across processes. It has a connection of its own, so work commits as it goes, and it ends with a process that dies. */
public enum PublisherLock {
    /** Held for a whole publication. */
    SITE("pricemill.site"),
    /** Held while the image store changes, so that pruning never deletes what is being stored. */
    IMAGES("pricemill.images");

    /** What is done under a lock. */
    public interface Work<E extends Exception> {
        void run() throws E;
    }

    private final String key;

    PublisherLock(String key) {
        this.key = key;
    }

    public <E extends Exception> void holding(DataSource database, Work<E> work) throws E {
        try (Connection holder = database.getConnection();
                PreparedStatement lock = holder.prepareStatement("select pg_advisory_xact_lock(hashtext(?))")) {
            holder.setAutoCommit(false);
            lock.setString(1, key);
            lock.execute();
            work.run();
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot take the lock " + key, e);
        }
    }

    /** Returns once whoever holds it now is done. */
    public void awaitRelease(DataSource database) {
        holding(database, () -> {});
    }
}
