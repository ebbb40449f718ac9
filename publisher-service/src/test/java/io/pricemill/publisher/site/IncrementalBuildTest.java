package io.pricemill.publisher.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.publisher.deploy.BuildFiles;
import io.pricemill.publisher.deploy.FileTrees;
import io.pricemill.publisher.deploy.FolderTarget;
import io.pricemill.publisher.deploy.Tasks;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;

/** Whatever happens between two builds, one that draws on the last is the same as one made from nothing. */
class IncrementalBuildTest {

    private final DatabaseAddress address = TestServers.newDatabase();
    private final TestClock clock = new TestClock("2026-07-25T12:00:00Z");
    private final Random random = new Random(Long.getLong("seed", 1));
    private final Map<OfferName, String> images = new HashMap<>();

    @AutoClose
    private final HikariDataSource database = Database.connect(address, Service.MATCHER, "test");

    private final ShiftingCatalogue catalogue = new ShiftingCatalogue(database, random, clock.instant());
    private String site = "{currency: USD}";
    private String euro = "1.1";
    private List<String> shops = ShiftingCatalogue.SHOPS;
    private int builds;

    @TempDir
    Path folder;

    private record Happening(String name, Tasks.Work work) {}

    @Test
    void itIsTheSameAsAFullBuild() throws IOException {
        List<Happening> happenings = new ArrayList<>(List.of(
                new Happening("time", () -> clock.advance(Duration.ofDays(2))),
                new Happening("much time", () -> clock.advance(Duration.ofDays(35))),
                new Happening("a rate", () -> euro = "0.7"),
                new Happening("a language", () -> site = "{currency: EUR, language: ko, bulk-data: false}"),
                new Happening("an address", () -> site = "{title: Other, url: 'https://prices.example/'}"),
                new Happening("fewer shops", () -> shops = List.of("cedar", "alder")),
                new Happening("all shops", () -> shops = ShiftingCatalogue.SHOPS),
                new Happening("an image", () -> images.put(new OfferName("alder", "30"), "images/a.webp")),
                new Happening("damaged files", () -> damage(folder.resolve("kept/site"))),
                new Happening("damaged notes", () -> damageFile(folder.resolve("kept/site.notes"))),
                new Happening("no builds", () -> FileSystemUtils.deleteRecursively(folder.resolve("kept/site.builds"))),
                new Happening("a rollback", () -> target("kept").activate("b" + (builds - 1)))));
        ShiftingCatalogue.CHANGES.forEach(sql -> happenings.add(new Happening(sql, () -> catalogue.change(sql))));
        Collections.shuffle(happenings, random);

        build("kept");
        for (Happening happening : happenings) {
            clock.advance(Duration.ofHours(9));
            catalogue.release(catalogue.anyShop(), clock.instant());
            builds++;
            build("kept");
            happening.work.run();
            requireSameAsAFullBuild(happening.name);
        }
    }

    @Test
    void onlyTheHistoryOfChangedProductsIsRead() throws IOException {
        assertThat(build("kept").historiesRead()).isEqualTo(110);
        clock.advance(Duration.ofHours(9));
        catalogue.release("birch", clock.instant());
        builds++;

        assertThat(build("kept").historiesRead()).isEqualTo(5);
    }

    private void requireSameAsAFullBuild(String after) throws IOException {
        builds++;
        build("kept");
        FileSystemUtils.deleteRecursively(folder.resolve("fresh"));
        try (BuildFiles files = target("fresh").open("b" + builds)) {
            builder("fresh").write("b" + builds, files);
        }
        Path kept = target("kept").folderOf("b" + builds);
        Path fresh = target("fresh").folderOf("b" + builds);
        assertThat(BuildDifference.newFiles(fresh, kept)).as(after).isEmpty();
        assertThat(FileTrees.files(kept)).as(after).isEqualTo(FileTrees.files(fresh));
    }

    private SiteBuilder.Built build(String data) throws IOException {
        try (BuildFiles files = target(data).open("b" + builds)) {
            SiteBuilder.Built built = builder(data).write("b" + builds, files);
            target(data).activate("b" + builds, files);
            return built;
        }
    }

    private FolderTarget target(String data) {
        return new FolderTarget(folder.resolve(data).resolve("site"));
    }

    private SiteBuilder builder(String data) throws IOException {
        Path file = Files.writeString(folder.resolve("pricemill.yml"), """
                contact: mailto:ops@example.com
                site: %s
                rates: {ecb: off, fixed: [1 EUR = %s USD on 2026-07-24]}
                shops: %s
                """.formatted(
                        site,
                        euro,
                        shops.stream()
                                .map(id -> "{id: " + id + ", url: 'https://" + id + ".example'}")
                                .toList()));
        Settings settings = SettingsFile.load(file, Map.of(), List.of());
        var installation =
                new Installation(settings, address, null, folder.resolve(data), clock, Installation.Mode.NEVER, null);
        return new SiteBuilder(installation, database, offers -> images);
    }

    private void damage(Path build) throws IOException {
        for (Path name : FileTrees.files(build)) {
            switch (random.nextInt(3)) {
                case 0 -> Files.delete(build.resolve(name));
                case 1 -> Files.writeString(build.resolve(name), "{}");
                default -> damageFile(build.resolve(name));
            }
        }
    }

    private void damageFile(Path file) throws IOException {
        byte[] content = Files.readAllBytes(file);
        for (int place = content.length / 3; place < content.length; place += 1 + random.nextInt(300)) {
            content[place] ^= 1;
        }
        Files.write(file, content);
    }
}
