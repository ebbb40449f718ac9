package io.pricemill.embedded;

import io.pricemill.model.OperatorException;
import io.pricemill.model.servers.DatabaseAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A durable PostgreSQL server on loopback, as a child process. It runs until it is closed, even past JVM exit. */
public final class EmbeddedDatabase implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedDatabase.class);
    private static final String DATA = "data";

    private final PostgresPrograms programs;
    private final Path data;
    private final DatabaseAddress address;
    private final AtomicBoolean closed = new AtomicBoolean();

    private EmbeddedDatabase(PostgresPrograms programs, Path data, DatabaseAddress address) {
        this.programs = programs;
        this.data = data;
        this.address = address;
    }

    /**
     * Starts the server kept in {@code folder}, creating it the first time. The caller must hold a lock that keeps
     * everyone else out, because a server found running there is taken for an orphan and stopped.
     *
     * @throws OperatorException if it cannot start
     */
    public static EmbeddedDatabase start(Path folder) {
        try {
            return startIn(ServerFolder.open(folder, HostSystem.current().shellCharacters()));
        } catch (IOException e) {
            throw ServerFolder.unusable("PostgreSQL", folder, e);
        }
    }

    private static EmbeddedDatabase startIn(ServerFolder folder) throws IOException {
        Path data = folder.resolve(DATA);
        if (Files.exists(data) && !Files.exists(folder.passwordFile())) {
            String message = "The database's password file %s is missing. Restore it from a backup, "
                    + "or move %s away to start with an empty database.";
            throw new OperatorException(message.formatted(folder.passwordFile(), folder.root()));
        }
        PostgresPrograms programs = PostgresPrograms.in(folder);
        PostgresLeftovers.clear(folder, programs, data);
        PostgresArchive.removeOthers(folder, programs.home());

        String password = folder.password();
        // A folder restored from a backup may have lost the mode that PostgreSQL insists on.
        folder.keepPrivate(folder.once(DATA, programs::create));
        int port = freePort();
        try {
            programs.start(data, port);
        } catch (OperatorException e) {
            PostgresLeftovers.clear(folder, programs, data);
            throw e;
        }
        String url = "jdbc:postgresql://" + Loopback.HOST + ":" + port + "/postgres";
        LOG.info("PostgreSQL is at {}", url);
        return new EmbeddedDatabase(programs, data, new DatabaseAddress(url, PostgresPrograms.USER, password));
    }

    private static int freePort() throws IOException {
        try (Loopback reserved = Loopback.reserve()) {
            return reserved.port();
        }
    }

    public DatabaseAddress address() {
        return address;
    }

    /** Stops the server. A failure is only logged, since the next start recovers from it. */
    @Override
    public void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        try {
            if (!programs.stop(data)) {
                LOG.warn("PostgreSQL in {} did not stop cleanly; the next start will recover it", data);
            }
        } catch (IOException e) {
            LOG.warn("PostgreSQL in {} could not be stopped; the next start will recover it", data, e);
        }
    }
}
