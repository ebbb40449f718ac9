package io.pricemill.standalone.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.sql.Database;
import io.pricemill.kit.sql.StoredFormat;
import io.pricemill.model.Service;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.standalone.hosting.Sessions;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupAndRestoreTest {
    private static final String[] PRICES = {"matcher.events", "matcher.offers", "matcher.history", "validator.offers"};

    private static DatabaseAddress source;

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    @BeforeAll
    static void fillADatabase() throws IOException {
        source = Fixture.oldest().restored();
    }

    @Test
    void everyTableIsSavedAsItWasAtOneMomentThoughWritesGoOn() throws IOException {
        TestTables.query(source, "create table collector.first (n integer); create table validator.zenith (n integer)");
        Runnable write = () -> TestTables.query(
                source, "insert into collector.first values (1); insert into validator.zenith values (1)");
        write.run();
        List<String> prices = TestTables.rows(source, PRICES);

        Manifest manifest = backUp(write);

        assertThat(TestTables.rows(source, "validator.zenith")).hasSizeGreaterThan(10);
        TestTables.query(source, "drop table collector.first, validator.zenith");
        assertThat(manifest.parts())
                .filteredOn(part -> part.table().columns().equals(List.of("n")))
                .map(Manifest.Part::rows)
                .containsExactly(1L, 1L);
        assertThat(Files.getPosixFilePermissions(file())).isEqualTo(PosixFilePermissions.fromString("rw-------"));

        DatabaseAddress target = TestServers.newDatabase();
        restore(file(), target, () -> {});
        assertThat(TestTables.rows(target, PRICES)).isEqualTo(prices);
        assertThat(notes).contains("The table validator.zenith is not Pricemill's, and was left out.");
    }

    @Test
    void anInterruptedBackupLeavesTheEarlierOneAndTheNextClearsAwayWhatAKilledOneLeft() throws IOException {
        backUp(() -> {});
        byte[] earlier = Files.readAllBytes(file());
        var steps = new AtomicInteger();

        assertThatThrownBy(() -> backUp(() -> stopIf(steps.incrementAndGet() == 5)))
                .isInstanceOf(CancellationException.class);
        assertThat(file()).hasBinaryContent(earlier);
        assertThat(folder.toFile().list()).containsExactly("backup.zip");

        Files.writeString(folder.resolve(".pricemill-backup-1.draft"), "half a backup");
        backUp(() -> {});
        assertThat(folder.toFile().list()).containsExactly("backup.zip");
        assertThat(notes).singleElement().asString().startsWith("Replaced the backup of ");
    }

    @Test
    void aBackupReplacesNoFileButItsOwnInstallationsBackup() throws IOException {
        Files.writeString(file(), "my notes");
        assertThatThrownBy(() -> backUp(() -> {})).hasMessageContaining("is not a backup");
        assertThat(file()).hasContent("my notes");

        Files.write(file(), Files.readAllBytes(Fixture.oldest().file()));
        assertThatThrownBy(() -> backUp(() -> {})).hasMessageContaining("another installation");
        assertThat(file()).hasSameBinaryContentAs(Fixture.oldest().file());
    }

    @Test
    void aDatabaseWithPricesOrAServiceOrAStrangersTableIsRefusedUntouched() throws IOException {
        Path backup = Fixture.oldest().file();
        List<String> before = TestTables.rows(source, "pricemill.installation", "monitor.events");
        assertThatThrownBy(() -> restore(backup, source, () -> {})).hasMessageContaining("is not empty");
        assertThat(TestTables.rows(source, "pricemill.installation", "monitor.events"))
                .isEqualTo(before);

        DatabaseAddress other = TestServers.newDatabase();
        try (HikariDataSource service =
                Database.connect(other, Service.MATCHER, Database.clientName(Service.MATCHER))) {
            assertThat(service.isRunning()).isTrue();
            assertThatThrownBy(() -> restore(backup, other, () -> {})).hasMessageContaining("is running");
        }

        DatabaseAddress shared = TestServers.newDatabase();
        TestTables.query(shared, "create schema monitor; create table monitor.screens as select 27 as inches");
        assertThatThrownBy(() -> restore(backup, shared, () -> {})).hasMessageContaining("monitor.screens");
        assertThat(TestTables.rows(shared, "monitor.screens")).containsExactly("(27)");
    }

    @Test
    void anInterruptedRestoreOpensForNothingButAnotherRestore() throws IOException {
        backUp(() -> {});
        DatabaseAddress target = TestServers.newDatabase();
        var steps = new AtomicInteger();

        // The steps before are the five schemas.
        assertThatThrownBy(() -> restore(file(), target, () -> stopIf(steps.incrementAndGet() == 12)))
                .isInstanceOf(CancellationException.class);

        try (HikariDataSource schema = Sessions.connect(target, Service.MATCHER)) {
            assertThatThrownBy(() -> Database.migrate(schema, Service.MATCHER))
                    .hasMessageContaining("run restore again");
        }
        assertThatThrownBy(() -> new Backup(target, notes::add, () -> {}).to(folder.resolve("half.zip")))
                .hasMessageContaining("run restore again");

        restore(file(), target, () -> {});
        Sessions.open(target, Service.MATCHER).close();
        assertThat(TestTables.rows(target, PRICES)).isEqualTo(TestTables.rows(source, PRICES));
    }

    @Test
    void aNameInTheFileIsNeverRunAsSql() throws IOException {
        String column = "id\") from stdin; create schema forged; --";
        new Forgery(Fixture.oldest().file())
                .changing("/parts/0/table", table -> table.withArray("columns").add(column))
                .writeTo(file());
        DatabaseAddress target = TestServers.newDatabase();

        assertThatThrownBy(() -> restore(file(), target, () -> {})).hasMessageContaining("has other columns");

        assertThat(TestTables.query(target, "select nspname from pg_namespace"))
                .contains(StoredFormat.RESTORING)
                .doesNotContain("forged");
    }

    private Path file() {
        return folder.resolve("backup.zip");
    }

    private Manifest backUp(Runnable atEachStep) {
        return new Backup(source, notes::add, atEachStep).to(file());
    }

    private void restore(Path file, DatabaseAddress target, Runnable atEachStep) throws IOException {
        try (BackupFile backup = BackupFile.open(file, () -> {})) {
            new Restore(target, notes::add, atEachStep).from(backup);
        }
    }

    private static void stopIf(boolean now) {
        if (now) {
            throw new CancellationException();
        }
    }
}
