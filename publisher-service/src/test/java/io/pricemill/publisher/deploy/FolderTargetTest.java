package io.pricemill.publisher.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every {@link SiteSwitch}. */
abstract class FolderTargetTest {
    @TempDir
    Path data;

    Path site;
    Path builds;

    abstract SiteSwitch way(SiteLayout layout);

    @BeforeEach
    void nameThePlaces() {
        site = data.resolve("site");
        builds = data.resolve("site.builds");
    }

    @Test
    void aStagedBuildIsUnseenUntilActivated() throws IOException {
        publish("one");
        stage("two");
        assertThat(site.resolve("index.html")).hasContent("one");

        target().activate("two");
        assertThat(site.resolve("index.html")).hasContent("two");
    }

    @Test
    void theParentCanMove() throws IOException {
        site = data.resolve("new/parent/site");
        publish("one");
        Files.move(data.resolve("new"), data.resolve("moved"));
        assertThat(data.resolve("moved/parent/site/index.html")).hasContent("one");
    }

    @Test
    void keepsOnlyTheLiveBuildAndTheOneBefore() throws IOException {
        publish("c");
        publish("b");
        stage("abandoned");
        publish("a");
        assertThat(buildsOnDisk()).containsExactlyInAnyOrder("a", "b");
    }

    @Test
    void repeatedFailuresDoNotPileUp() throws IOException {
        publish("previous");
        publish("live");
        for (int attempt = 1; attempt <= 5; attempt++) {
            stage("failed" + attempt);
        }
        assertThat(buildsOnDisk()).containsExactlyInAnyOrder("previous", "live", "failed5");
    }

    @Test
    void sparedBuildsOutlastAnyNumberOfOthersAndCanComeBack() throws IOException {
        publish("good");
        var target = target("good");
        for (int attempt = 1; attempt <= 4; attempt++) {
            target.stage("failed" + attempt);
            target.activate("failed" + attempt);
        }
        assertThat(buildsOnDisk()).containsExactlyInAnyOrder("good", "failed3", "failed4");

        target.activate("good");

        assertThat(site.resolve("index.html")).hasContent("good");
    }

    @Test
    void anUnchangedFileIsSharedWithTheBuildBeforeAndAChangedOneIsNot() throws IOException {
        for (String build : List.of("one", "two")) {
            var target = target();
            try (BuildFiles files = target.open(build)) {
                files.write("index.html", UTF_8.encode(build));
                files.write("data/prices.json", UTF_8.encode(build));
                files.write("data/same.json", UTF_8.encode("same"));
                target.activate(build, files);
            }
        }
        assertThat(Files.isSameFile(builds.resolve("one/data/same.json"), site.resolve("data/same.json")))
                .isTrue();
        assertThat(site.resolve("data/prices.json")).hasContent("two");

        target().activate("one");

        assertThat(site.resolve("data/prices.json")).hasContent("one");
        assertThat(site.resolve("data/same.json")).hasContent("same");
        assertThat(FileTrees.files(site))
                .map(FileTrees::withSlashes)
                .filteredOn(name -> !name.equals(SiteCopy.MARK))
                .containsExactly("data/prices.json", "data/same.json", "index.html");
    }

    @Test
    void stagingAgainStartsEmpty() throws IOException {
        stage("one");
        assertThat(target().stage("one")).isEmptyDirectory();
    }

    @Test
    void activatingTwiceKeepsThePreviousBuild() throws IOException {
        publish("one");
        publish("two");
        target().activate("two");
        assertThat(buildsOnDisk()).containsExactlyInAnyOrder("one", "two");
    }

    @Test
    void recoversWhenTheBuildsWereDeleted() throws IOException {
        publish("one");
        FileTrees.delete(builds);
        publish("two");
        assertThat(site.resolve("index.html")).hasContent("two");
    }

    @Test
    void neverEmptiesTheLiveBuildOrLinksToAnAbsentOne() throws IOException {
        publish("one");
        assertThatIOException().isThrownBy(() -> stage("one")).withMessageContaining("is live");
        assertThatIOException().isThrownBy(() -> target().activate("two"));
        assertThat(site.resolve("index.html")).hasContent("one");
    }

    @Test
    void replacesAnEmptyFolder() throws IOException {
        Files.createDirectory(site);
        publish("one");
        assertThat(site.resolve("index.html")).hasContent("one");
    }

    @ParameterizedTest
    @ValueSource(strings = {"site", "site/mine.txt", "site.builds", "site.builds/mine.txt"})
    void neverDestroysSomebodyElsesFile(String place) throws IOException {
        Path file = data.resolve(place);
        Files.createDirectories(file.getParent());
        Files.writeString(file, "mine", UTF_8);

        assertThatIOException().isThrownBy(() -> publish("one")).withMessageContaining("site.folder");
        assertThat(file).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"elsewhere", "other.builds/one", "site.builds/.."})
    void neverReplacesSomebodyElsesLink(String target) throws IOException {
        stage("one");
        Files.createSymbolicLink(site, Path.of(target));

        assertThatIOException().isThrownBy(() -> target().activate("one")).withMessageContaining("site.folder");
        assertThat(Files.readSymbolicLink(site)).isEqualTo(Path.of(target));
    }

    @Test
    void pruningDoesNotFollowLinks() throws IOException {
        Path outside = Files.createDirectory(data.resolve("outside"));
        Files.writeString(outside.resolve("mine.txt"), "mine", UTF_8);
        publish("one");
        Files.createSymbolicLink(builds.resolve("stray"), outside);
        publish("two");
        assertThat(outside.resolve("mine.txt")).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "..", "../up", ".previous"})
    void refusesABuildNameThatIsNotAPlainName(String build) {
        assertThatIllegalArgumentException().isThrownBy(() -> stage(build));
    }

    @Test
    void foldersAreAsReadableAsAnyOther() throws IOException {
        publish("one");
        var usual = Files.getPosixFilePermissions(Files.createDirectory(data.resolve("usual")));
        assertThat(Files.getPosixFilePermissions(builds)).isEqualTo(usual);
        assertThat(Files.getPosixFilePermissions(site)).isEqualTo(usual);
    }

    FolderTarget target(String... spared) {
        return new FolderTarget(site, Set.of(spared), this::way);
    }

    // Each step takes a new target, as after a restart.
    void stage(String build) throws IOException {
        Path folder = target().stage(build);
        Files.writeString(folder.resolve("index.html"), build, UTF_8);
        Files.writeString(Files.createDirectory(folder.resolve("data")).resolve("prices.json"), build, UTF_8);
    }

    void publish(String build) throws IOException {
        stage(build);
        target().activate(build);
    }

    List<String> buildsOnDisk() throws IOException {
        return FileTrees.children(builds).stream()
                .map(path -> path.getFileName().toString())
                .filter(name -> !name.startsWith("."))
                .toList();
    }
}
