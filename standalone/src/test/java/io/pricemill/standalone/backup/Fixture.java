package io.pricemill.standalone.backup;

import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.testkit.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A backup that a release wrote, beside what that release exported from the same data. */
record Fixture(Path folder) {
    private static final Path FOLDER =
            Path.of(System.getProperty("pricemill.root"), "standalone/src/test/resources/backups");

    /** The oldest first. */
    static List<Fixture> all() throws IOException {
        try (Stream<Path> folders = Files.list(FOLDER)) {
            return folders.sorted().map(Fixture::new).toList();
        }
    }

    static Fixture oldest() throws IOException {
        return all().get(0);
    }

    /** Gives the restore's notes to nobody. */
    static Manifest restore(Path file, DatabaseAddress database) throws IOException {
        try (BackupFile backup = BackupFile.open(file, () -> {})) {
            new Restore(database, note -> {}, () -> {}).from(backup);
            return backup.manifest();
        }
    }

    Path file() {
        return folder.resolve("backup.zip");
    }

    DatabaseAddress restored() throws IOException {
        DatabaseAddress database = TestServers.newDatabase();
        restore(file(), database);
        return database;
    }

    @Override
    public String toString() {
        return folder.getFileName().toString();
    }
}
