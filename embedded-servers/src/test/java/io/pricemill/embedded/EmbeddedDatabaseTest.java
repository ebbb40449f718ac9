package io.pricemill.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.pricemill.model.OperatorException;
import io.pricemill.model.servers.DatabaseAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedDatabaseTest {
    private static final String NOTE = "향수 Éclat";

    /** A stopped database that holds the note; creating one for each test would be slow. */
    private static Path used;

    @TempDir
    Path scratch;

    @BeforeAll
    static void storeTheNote(@TempDir Path parent) throws SQLException {
        used = parent.resolve("the shop's data");
        try (var database = EmbeddedDatabase.start(used)) {
            Notes.store(database.address(), NOTE);
        }
    }

    @Test
    void dataSurvivesARestartUnderARelativePath() throws SQLException {
        try (var database = EmbeddedDatabase.start(Path.of("").toAbsolutePath().relativize(used))) {
            assertThat(Notes.read(database.address())).isEqualTo(NOTE);
        }
    }

    @Test
    void aWrongPasswordIsRefused() {
        try (var database = EmbeddedDatabase.start(used)) {
            var wrong = new DatabaseAddress(
                    database.address().url(), database.address().user(), "wrong");

            assertThatThrownBy(() -> Notes.read(wrong)).hasMessageContaining("password authentication failed");
        }
    }

    @Test
    void itIsDurableLocalAndSpeaksUnicode() throws SQLException {
        try (var database = EmbeddedDatabase.start(used)) {
            DatabaseAddress address = database.address();

            assertThat(Notes.query(address, "show fsync")).isEqualTo("on");
            assertThat(Notes.query(address, "show synchronous_commit")).isEqualTo("on");
            assertThat(Notes.query(address, "show listen_addresses")).isEqualTo("127.0.0.1");
            assertThat(Notes.query(address, "show unix_socket_directories")).isEmpty();
            assertThat(Notes.query(address, "select lower(note) from notes")).isEqualTo("향수 éclat");
        }
    }

    @Test
    void aStalePidFileDoesNotCostAnotherProcessItsLife() throws Exception {
        Files.writeString(
                used.resolve("data/postmaster.pid"), ProcessHandle.current().pid() + "\n");

        try (var database = EmbeddedDatabase.start(used)) {
            assertThat(Notes.read(database.address())).isEqualTo(NOTE);
        }
    }

    @Test
    void dataSurvivesTheServerBeingKilled() throws Exception {
        Notes.query(
                EmbeddedDatabase.start(used).address(),
                "with added as (insert into notes select note from notes returning 1) select count(*) from added");
        processesIn(used).forEach(ProcessHandle::destroyForcibly);

        try (var database = EmbeddedDatabase.start(used)) {
            assertThat(Notes.query(database.address(), "select count(*) from notes"))
                    .isEqualTo("2");
        }
    }

    @Test
    void aDamagedDatabaseIsReportedAndKept() throws Exception {
        Path control = used.resolve("data/global/pg_control");
        Path aside = Files.move(control, used.resolve("aside"));

        assertThatThrownBy(() -> EmbeddedDatabase.start(used))
                .isInstanceOf(OperatorException.class)
                .hasMessageContainingAll("pg_control", "PRICEMILL_DATABASE_URL");

        Files.move(aside, control);
        try (var database = EmbeddedDatabase.start(used)) {
            assertThat(Notes.read(database.address())).isEqualTo(NOTE);
        }
    }

    @Test
    void aLostPasswordIsReportedAndNotReplaced() throws IOException {
        Files.createDirectory(scratch.resolve("data"));

        assertThatThrownBy(() -> EmbeddedDatabase.start(scratch)).hasMessageContaining("password file");
        assertThat(scratch.resolve("password")).doesNotExist();
    }

    @Test
    void theOrphanOfAKilledJvmIsReplacedAndItsDataKept() throws Exception {
        Path folder = scratch.resolve("postgres");
        ChildJvm.killOnceStored("database", folder);
        assertThat(processesIn(folder)).isNotEmpty();

        try (var database = EmbeddedDatabase.start(folder)) {
            assertThat(Notes.read(database.address())).isEqualTo(ChildJvm.VALUE);
        }
        await().until(() -> processesIn(folder).isEmpty());
    }

    @Test
    void aFirstStartKilledWhileUnpackingAndAgainInInitdbIsRedone() throws Exception {
        Path folder = scratch.resolve("postgres");
        ChildJvm.killOnceExists("database", folder, folder.resolve("unfinished"));
        ChildJvm.killOnceExists("database", folder, folder.resolve("unfinished/data/postgresql.conf"));

        try (var database = EmbeddedDatabase.start(folder)) {
            assertThat(Notes.query(database.address(), "select 1")).isEqualTo("1");
        }
    }

    private static List<ProcessHandle> processesIn(Path folder) throws IOException {
        return PostgresLeftovers.processesOf(ServerFolder.open(folder, ""));
    }
}
