package io.pricemill.standalone.hosting;

import static java.util.Objects.requireNonNull;

import io.pricemill.embedded.EmbeddedBroker;
import io.pricemill.embedded.EmbeddedDatabase;
import io.pricemill.kit.runtime.Environment;
import io.pricemill.kit.settings.Settings;
import io.pricemill.model.OperatorException;
import io.pricemill.model.servers.BrokerAddress;
import io.pricemill.model.servers.DatabaseAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileSystem;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;

/** The database and the broker: existing ones where the environment names them, and otherwise the folder's own. */
public final class Servers implements AutoCloseable {
    private final DataFolder folder;
    private @Nullable DatabaseAddress database;
    private @Nullable BrokerAddress broker;
    private @Nullable EmbeddedDatabase ownDatabase;
    private @Nullable EmbeddedBroker ownBroker;

    public Servers(DataFolder folder, Environment environment) {
        this.folder = folder;
        database = environment.database().orElse(null);
        broker = environment.broker().orElse(null);
    }

    public DatabaseAddress database() {
        return requireNonNull(database, "the database is not started");
    }

    public BrokerAddress broker() {
        return requireNonNull(broker, "the broker is not started");
    }

    /** Starts whichever is not yet there. The folder must be claimed. */
    public void start() {
        Together.run(List.of(this::startDatabase, this::startBroker));
    }

    /** Makes the database available, whether or not an instance is running on it. */
    public void reachStoredData() throws IOException {
        if (database == null && !Files.isDirectory(folder.database())) {
            throw new OperatorException(
                    "There is no data in %s. Crawl first with run --once, or name the folder with --data."
                            .formatted(folder.root()));
        }
        reachDatabase();
    }

    /** As {@link #reachStoredData}, and creates the folder's database if it has none. */
    public void reachDatabase() throws IOException {
        if (database == null) {
            database = folder.visitOrClaim().orElse(null);
            startDatabase();
        }
    }

    /** Makes the database available for a restore. The folder's own is created if need be, and nobody else may use it. */
    public void takeDatabase() throws IOException {
        if (database == null) {
            folder.claimForInstance();
            startDatabase();
        }
    }

    /** Deletes the topics that a restored database no longer reads. */
    public void discardOwnBroker() throws IOException {
        if (ownDatabase != null) {
            deleteBroker();
        }
    }

    /** How long a running instance waits for its database. Nobody else will start its own; by then it has alerted. */
    public Duration longestOutage(Settings settings) {
        return ownDatabase == null
                ? ChronoUnit.FOREVER.getDuration()
                : settings.alerts().silence().plusMinutes(1);
    }

    /** Lets other commands use the folder's database. */
    public void share() throws IOException {
        if (ownDatabase != null) {
            folder.share(ownDatabase.address());
        }
    }

    /** Deletes everything that the folder's servers have stored. The folder must be claimed. */
    public void discard() throws IOException {
        if (Files.isDirectory(folder.database())) {
            // Starting is what stops a server that a killed process left behind.
            EmbeddedDatabase.start(folder.database()).close();
        }
        FileSystemUtils.deleteRecursively(folder.database());
        deleteBroker();
    }

    private void deleteBroker() throws IOException {
        // Kafka makes its snapshots read-only, which on Windows also forbids deleting them.
        if (FileSystem.getCurrent() == FileSystem.WINDOWS && Files.isDirectory(folder.broker())) {
            PathUtils.deleteDirectory(folder.broker(), StandardDeleteOption.OVERRIDE_READ_ONLY);
        }
        FileSystemUtils.deleteRecursively(folder.broker());
    }

    private void startDatabase() {
        if (database == null) {
            ownDatabase = EmbeddedDatabase.start(folder.database());
            database = ownDatabase.address();
        }
    }

    private void startBroker() {
        if (broker == null) {
            ownBroker = EmbeddedBroker.start(folder.broker());
            broker = ownBroker.address();
        }
    }

    @Override
    public void close() throws IOException {
        try {
            folder.stopSharing();
        } finally {
            List<Runnable> stops = new ArrayList<>();
            if (ownBroker != null) {
                stops.add(ownBroker::close);
            }
            if (ownDatabase != null) {
                EmbeddedDatabase server = ownDatabase;
                stops.add(() -> {
                    try (server) {
                        DeadRows.clear(server.address());
                    }
                });
            }
            Together.run(stops);
        }
    }
}
