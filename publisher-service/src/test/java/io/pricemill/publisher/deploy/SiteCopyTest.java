package io.pricemill.publisher.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SiteCopyTest extends FolderTargetTest {
    @Override
    SiteSwitch way(SiteLayout layout) {
        return new SiteCopy(layout);
    }

    @Test
    void makesNoSymbolicLink() throws IOException {
        publish("one");
        publish("two");
        try (Stream<Path> all = Files.walk(data)) {
            assertThat(all).contains(site.resolve("index.html")).noneMatch(Files::isSymbolicLink);
        }
    }

    @Test
    void theNextPublicationBringsBackTheSiteThatACrashLeftAside() throws IOException {
        cutShortBetweenTheRenames();
        stage("three");
        assertThat(site.resolve("index.html")).hasContent("one");

        target().activate("three");
        assertThat(site.resolve("index.html")).hasContent("three");
        assertThat(buildsOnDisk()).containsExactlyInAnyOrder("one", "three");
    }

    @Test
    void aRollbackAfterACrashKnowsTheLiveBuildAndBringsItBack() throws IOException {
        cutShortBetweenTheRenames();
        assertThat(target().liveBuild()).contains("one");
        assertThat(site).doesNotExist();

        target().activate("one");
        assertThat(site.resolve("index.html")).hasContent("one");
    }

    @Test
    void aFolderThatSomebodyMadeAfterACrashIsNotReplaced() throws IOException {
        cutShortBetweenTheRenames();
        Path file = Files.writeString(Files.createDirectory(site).resolve("mine.txt"), "mine", UTF_8);

        assertThatIOException().isThrownBy(() -> publish("three")).withMessageContaining("site.folder");
        assertThat(file).hasContent("mine");
    }

    @Test
    void aDeletedSiteIsNotMistakenForACrash() throws IOException {
        publish("one");
        publish("two");
        FileTrees.delete(site);
        assertThat(target().liveBuild()).isEmpty();
    }

    @Test
    void aFailedSecondRenameLeavesTheSiteAsItWas() throws IOException {
        publish("one");
        stage("two");
        Path draft = SiteLayout.at(site).draft();
        FolderTarget target = failing((from, to) -> from.equals(draft) && to.equals(site), new IOException("broken"));

        assertThatIOException().isThrownBy(() -> target.activate("two"));
        assertThat(site.resolve("index.html")).hasContent("one");
    }

    @Test
    void waitsForASiteThatIsInUse() throws IOException {
        publish("one");
        stage("two");
        var tries = new AtomicInteger();
        var inUse = new AccessDeniedException(site.toString());
        FolderTarget target = failing((from, to) -> from.equals(site) && tries.incrementAndGet() < 3, inUse);

        target.activate("two");
        assertThat(site.resolve("index.html")).hasContent("two");
        assertThat(tries).hasValue(3);
    }

    private void cutShortBetweenTheRenames() throws IOException {
        publish("one");
        stage("two");
        FolderTarget target = failing((from, to) -> to.equals(site), new IOException("crash"));
        assertThatIOException().isThrownBy(() -> target.activate("two"));
        assertThat(site).doesNotExist();
    }

    private FolderTarget failing(BiPredicate<Path, Path> when, IOException failure) {
        SiteCopy.Renamer renamer = (from, to) -> {
            if (when.test(from, to)) {
                throw failure;
            }
            return Files.move(from, to, ATOMIC_MOVE);
        };
        return new FolderTarget(site, Set.of(), layout -> new SiteCopy(layout, renamer));
    }
}
