package io.pricemill.standalone.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.runtime.FolderFormat;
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
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

class NewerDataTest {
    private static final int NEXT = StoredFormat.CURRENT + 1;

    @Test
    void noMigrationIsPastTheFormatOfThisRelease() throws IOException {
        var migrations = new PathMatchingResourcePatternResolver().getResources("classpath*:db/*/V*.sql");

        assertThat(Stream.of(migrations)
                        .map(file -> Integer.valueOf(file.getFilename().split("[V_]", -1)[1])))
                .as("the migrations' numbers; raise StoredFormat.CURRENT with a new one")
                .contains(1, 29)
                .allMatch(number -> number < NEXT);
    }

    @Test
    void oneNewerSchemaOrEventKeepsEverySchemaFromBeingTouched() throws IOException {
        DatabaseAddress database = TestServers.newDatabase();
        Sessions.open(database, Service.PUBLISHER).close();

        TestTables.query(database, """
                insert into publisher.events (id, stream, sequence, type, version, at, data)
                values (gen_random_uuid(), 'site', 1, 'site-published', 99, now(), '{}')""");
        assertRefused(database, "version 99 of the event site-published");

        TestTables.query(database, """
                delete from publisher.events;
                insert into publisher.flyway_schema_history
                values (99, '%d', 'later', 'SQL', 'later.sql', 1, 'someone', now(), 1, true)""".formatted(NEXT));
        assertRefused(database, "its format is " + NEXT);
    }

    @Test
    void aDataFolderIsStampedAndANewerOrUnreadableStampIsLeftAlone(@TempDir Path folder) throws IOException {
        Path stamp = folder.resolve("format");
        FolderFormat.stamp(folder);
        assertThat(stamp).hasContent("" + StoredFormat.CURRENT);

        Files.writeString(stamp, NEXT + "\r\n");
        assertThatThrownBy(() -> FolderFormat.stamp(folder)).hasMessageContaining("is from a newer Pricemill");
        assertThat(stamp).hasContent("" + NEXT);

        Files.writeString(stamp, "");
        assertThatThrownBy(() -> FolderFormat.stamp(folder)).hasMessageContaining("should hold the number");
    }

    private static void assertRefused(DatabaseAddress database, String evidence) throws IOException {
        String[] words = {"The schema publisher is from a newer Pricemill", evidence};
        try (HikariDataSource schema = Sessions.connect(database, Service.MATCHER)) {
            assertThatThrownBy(() -> Database.migrate(schema, Service.MATCHER)).hasMessageContainingAll(words);
        }
        Path backup = Fixture.oldest().file();
        assertThatThrownBy(() -> Fixture.restore(backup, database)).hasMessageContainingAll(words);
        assertThat(TestTables.query(database, "select nspname from pg_namespace"))
                .contains("publisher")
                .doesNotContain("matcher", StoredFormat.RESTORING);
    }
}
