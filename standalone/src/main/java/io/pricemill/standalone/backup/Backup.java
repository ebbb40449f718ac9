package io.pricemill.standalone.backup;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.model.Service;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.standalone.hosting.Sessions;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * Writes a database to a file. It migrates nothing, so a backup before an upgrade holds the data as it was.
 *
 * @param checkStop may throw, to end it early
 */
public record Backup(DatabaseAddress database, Consumer<String> notes, Runnable checkStop) {

    public Manifest to(Path file) {
        try (HikariDataSource pool = Sessions.connect(database, Service.MONITOR);
                Connection connection = pool.getConnection()) {
            return write(Snapshot.take(new Store(connection), checkStop), file);
        } catch (IOException e) {
            throw new OperatorException(
                    "Cannot write %s (%s). Check that its folder exists, that you may write in it, and that its disk has room."
                            .formatted(file, Failures.describe(e)),
                    e);
        } catch (SQLException e) {
            throw new OperatorException(
                    "The database failed during the backup (%s), so %s was not written."
                            .formatted(Failures.describe(e), file),
                    e);
        }
    }

    private Manifest write(Snapshot snapshot, Path file) throws IOException, SQLException {
        earlierBackupAt(file, snapshot.installation());
        try (var draft = new Draft(file)) {
            Manifest manifest = snapshot.writeTo(CloseShieldOutputStream.wrap(Channels.newOutputStream(draft.file())));
            Seal.apply(draft.file(), checkStop);
            // Asked again, since writing may have taken long.
            Optional<Manifest> replaced = earlierBackupAt(file, manifest.installation());
            draft.publish();
            replaced.ifPresent(old -> notes.accept("Replaced the backup of " + old.takenAt()));
            return manifest;
        }
    }

    /** Refuses anything else, so that an installation that has lost its data cannot overwrite the backup of it. */
    private static Optional<Manifest> earlierBackupAt(Path file, String installation) {
        if (!Files.exists(file, NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        Optional<Manifest> found = Files.isSymbolicLink(file) ? Optional.empty() : BackupFile.peek(file);
        if (found.filter(old -> old.installation().equals(installation)).isEmpty()) {
            String what = found.isPresent()
                    ? "is a backup of another installation, or from before a restore"
                    : "exists, and is not a backup that this one may replace";
            throw new OperatorException("%s %s. Name a new file, or move it away.".formatted(file, what));
        }
        return found;
    }
}
