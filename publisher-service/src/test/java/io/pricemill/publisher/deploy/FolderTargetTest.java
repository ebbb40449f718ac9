package io.pricemill.publisher.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderTargetTest {
    @TempDir
    Path data;

    private Path site;
    private Path builds;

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

        new FolderTarget(site).activate("two");
        assertThat(site.resolve("index.html")).hasContent("two");
    }

    @Test
    void theLinkIsRelativeSoThatTheParentCanMove() throws IOException {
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
        var target = new FolderTarget(site, Set.of("good"));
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
            var target = new FolderTarget(site);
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

        new FolderTarget(site).activate("one");

        assertThat(site.resolve("data/prices.json")).hasContent("one");
        assertThat(site.resolve("data/same.json")).hasContent("same");
        assertThat(FileTrees.files(site))
                .map(Path::toString)
                .containsExactly("data/prices.json", "data/same.json", "index.html");
    }

    @Test
    void stagingAgainStartsEmpty() throws IOException {
        stage("one");
        assertThat(new FolderTarget(site).stage("one")).isEmptyDirectory();
    }

    @Test
    void activatingTwiceKeepsThePreviousBuild() throws IOException {
        publish("one");
        publish("two");
        new FolderTarget(site).activate("two");
        assertThat(buildsOnDisk()).containsExactlyInAnyOrder("one", "two");
    }

    @Test
    void recoversFromACrashInMidSwap() throws IOException {
        publish("one");
        stage("two");
        Files.createSymbolicLink(builds.resolve(".new"), Path.of("site.builds/two"));
        new FolderTarget(site).activate("two");
        assertThat(site.resolve("index.html")).hasContent("two");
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
        assertThatIOException().isThrownBy(() -> new FolderTarget(site).activate("two"));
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

        assertThatIOException()
                .isThrownBy(() -> new FolderTarget(site).activate("one"))
                .withMessageContaining("site.folder");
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

    @Test
    @Timeout(120)
    void aReaderNeverSeesAMissingOrMixedSite() throws Exception {
        int swaps = 100;
        publish("b0");
        var done = new AtomicBoolean();
        var lastRead = new AtomicReference<>("");
        var reader = new FutureTask<>(() -> {
            Set<String> seen = new HashSet<>();
            while (!done.get()) {
                assertThat(Files.readString(site.resolve("index.html"), UTF_8)).startsWith("b");
                Path build = site.toRealPath();
                String page = Files.readString(build.resolve("index.html"), UTF_8);
                assertThat(build.resolve("data/prices.json")).hasContent(page);
                seen.add(page);
                lastRead.set(page);
            }
            return seen;
        });
        new Thread(reader).start();
        try {
            for (int swap = 1; swap <= swaps; swap++) {
                publish("b" + swap);
                // A build outlives one swap, not two, so the reader may not fall further behind.
                while (!lastRead.get().equals("b" + swap) && !reader.isDone()) {
                    Thread.sleep(1);
                }
            }
        } finally {
            done.set(true);
        }
        assertThat(reader.get()).hasSizeGreaterThanOrEqualTo(swaps);
    }

    // Each step takes a new target, as after a restart.
    private void stage(String build) throws IOException {
        Path folder = new FolderTarget(site).stage(build);
        Files.writeString(folder.resolve("index.html"), build, UTF_8);
        Files.writeString(Files.createDirectory(folder.resolve("data")).resolve("prices.json"), build, UTF_8);
    }

    private void publish(String build) throws IOException {
        stage(build);
        new FolderTarget(site).activate(build);
    }

    private List<String> buildsOnDisk() throws IOException {
        return FileTrees.children(builds).stream()
                .map(path -> path.getFileName().toString())
                .filter(name -> !name.startsWith("."))
                .toList();
    }
}
