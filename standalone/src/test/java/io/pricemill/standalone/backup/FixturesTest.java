package io.pricemill.standalone.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.codec.Binary;
import io.pricemill.kit.codec.Json;
import io.pricemill.kit.settings.CurrencySettings;
import io.pricemill.model.Service;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.standalone.export.Export;
import io.pricemill.standalone.export.Format;
import io.pricemill.standalone.export.Table;
import io.pricemill.standalone.hosting.Sessions;
import io.pricemill.standalone.rebuilding.AllViews;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import io.pricemill.validator.release.ReadPage;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** The fixtures are what users have stored. Add to them; never edit one. */
class FixturesTest {
    private final DatabaseAddress database = TestServers.newDatabase();

    @ParameterizedTest
    @MethodSource("io.pricemill.standalone.backup.Fixture#all")
    void theBackupOfEachReleaseOpensWhole(Fixture fixture) throws IOException {
        Manifest manifest = Fixture.restore(fixture.file(), database);

        for (Table table : Table.values()) {
            assertExportsAsThen(table, fixture, manifest.takenAt());
        }
        for (Service service : Service.values()) {
            assertKeepsEveryEvent(service, fixture);
        }
        assertThat(pagesOfTheHeldRun())
                .flatMap(page -> page.reading().listings())
                .hasSize(4);
        try (var views = new AllViews(service -> Sessions.open(database, service), () -> {})) {
            assertThat(views.verify()).allMatch(AllViews.Findings::areSound);
        }
    }

    /** A later release may add columns. */
    private void assertExportsAsThen(Table table, Fixture fixture, Instant then) throws IOException {
        String name = table.name().toLowerCase(Locale.ROOT) + ".jsonl";
        List<JsonNode> expected = rowsOf(Files.readString(fixture.folder().resolve(name)));
        var text = new StringWriter();
        try (HikariDataSource schema = Sessions.connect(database, table.owner())) {
            new Export(Format.JSONL, text, () -> {}).write(table, schema, then, CurrencySettings.DEFAULTS);
        }
        List<JsonNode> found = rowsOf(text.toString());
        found.forEach(row -> row.asObject().retain(expected.get(0).propertyNames()));

        assertThat(found).as(name).isNotEmpty().isEqualTo(expected);
    }

    private void assertKeepsEveryEvent(Service service, Fixture fixture) throws IOException {
        String kept = """
                select concat_ws(E'\\t', position, id, stream, sequence, type, version, (at at time zone 'UTC') || '+00',
                                 replace(data::text, '\\', '\\\\'))
                from %s.events""".formatted(service.code());
        try (var zip = new ZipFile(fixture.file().toFile())) {
            byte[] saved = zip.getInputStream(zip.getEntry(service.code() + "/events.copy"))
                    .readAllBytes();
            assertThat(TestTables.query(database, kept))
                    .containsAll(new String(saved, UTF_8).lines().toList());
        }
    }

    private List<ReadPage> pagesOfTheHeldRun() {
        return TestTables.query(database, "select encode(content, 'hex') from validator.run_pages where shop = 'birch'")
                .stream()
                .map(hex -> Binary.unpack(HexFormat.of().parseHex(hex), ReadPage.class))
                .toList();
    }

    private static List<JsonNode> rowsOf(String lines) {
        return lines.lines().map(Json.MAPPER::readTree).toList();
    }
}
