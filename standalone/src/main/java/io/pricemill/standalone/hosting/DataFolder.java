package io.pricemill.standalone.hosting;

import io.pricemill.kit.codec.Json;
import io.pricemill.kit.runtime.FolderFormat;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.model.servers.DatabaseAddress;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The data folder and its two locks, which the system releases however a process ends. One is held by a running
 * instance, so that a second is refused; the other by whoever runs the folder's servers, which may be a short command.
 */
public final class DataFolder implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(100);

    private final Path root;
    private final StopSignal stop;
    private final Consumer<String> notes;
    private final Deque<FileChannel> locks = new ArrayDeque<>();
    private boolean claimed;

    public DataFolder(Path root, StopSignal stop, Consumer<String> notes) {
        FolderFormat.requireKnown(root);
        this.root = root;
        this.stop = stop;
        this.notes = notes;
    }

    public Path root() {
        return root;
    }

    Path database() {
        return root.resolve("postgres");
    }

    Path broker() {
        return root.resolve("kafka");
    }

    /** Claims the folder for {@code run} or {@code demo}. */
    public void claimForInstance() throws IOException {
        if (!tryLock("instance.lock")) {
            throw new OperatorException(
                    "Pricemill is already running on the data folder %s. Stop it first, or give --data another folder."
                            .formatted(root));
        }
        claim();
    }

    /** Claims the right to run the folder's servers, waiting for any other command that has it. */
    public void claim() throws IOException {
        claimOrVisit(false);
    }

    /** The database of the instance that is running here; with none, claims the folder. */
    Optional<DatabaseAddress> visitOrClaim() throws IOException {
        return claimOrVisit(true);
    }

    /** Tells other commands where the database is. The file holds its password, and lies in its private folder. */
    void share(DatabaseAddress address) throws IOException {
        Path draft = Files.write(database().resolve("running.draft"), Json.MAPPER.writeValueAsBytes(address));
        Files.move(draft, shared(), StandardCopyOption.ATOMIC_MOVE);
    }

    void stopSharing() throws IOException {
        if (claimed) {
            Files.deleteIfExists(shared());
        }
    }

    private Optional<DatabaseAddress> claimOrVisit(boolean mayVisit) throws IOException {
        for (boolean first = true; !claimed; first = false) {
            if (tryLock("servers.lock")) {
                FolderFormat.stamp(root);
                claimed = true;
                stopSharing();
                Logs.alsoTo(root.resolve("pricemill.log"));
            } else if (mayVisit && Files.exists(shared())) {
                return Optional.of(Json.MAPPER.readValue(shared(), DatabaseAddress.class));
            } else {
                if (first) {
                    notes.accept("Waiting for another command on " + root);
                }
                stop.pause(POLL);
            }
        }
        return Optional.empty();
    }

    private boolean tryLock(String name) throws IOException {
        FileChannel file;
        try {
            if (!Files.isDirectory(root)) {
                Files.createDirectories(root);
            }
            file = FileChannel.open(root.resolve(name), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw new UsageException(
                    "Cannot write in the data folder %s (%s). Give --data a folder that you may write in."
                            .formatted(root, Failures.describe(e)));
        }
        if (file.tryLock() == null) {
            file.close();
            return false;
        }
        locks.push(file);
        return true;
    }

    private Path shared() {
        return database().resolve("running.json");
    }

    @Override
    public void close() throws IOException {
        while (!locks.isEmpty()) {
            locks.pop().close();
        }
    }
}
