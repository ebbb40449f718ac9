package io.pricemill.publisher.deploy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.springframework.core.retry.RetryException;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;

/**
 * For a system without symbolic links. The site is a real folder that mirrors its build, and is swapped by two renames.
 * A mark inside it names the build and shows that the folder is Pricemill's.
 */
final class SiteCopy implements SiteSwitch {
    static final String MARK = ".pricemill-build";

    /** Windows does not rename a folder while a file in it is open, as in the preview or a virus scanner. */
    private static final RetryPolicy WHILE_IN_USE = RetryPolicy.builder()
            .includes(FileSystemException.class)
            .delay(Duration.ofMillis(50))
            .maxRetries(100)
            .build();

    /** One try at renaming. */
    interface Renamer {
        Path rename(Path from, Path to) throws IOException;
    }

    private final SiteLayout layout;
    private final Renamer renamer;
    private final Path site;

    /** Where the outgoing site goes. It keeps its mark only until another has taken its place. */
    private final Path aside;

    SiteCopy(SiteLayout layout) {
        this(layout, (from, to) -> Files.move(from, to, ATOMIC_MOVE));
    }

    SiteCopy(SiteLayout layout, Renamer renamer) {
        this.layout = layout;
        this.renamer = renamer;
        this.site = layout.site();
        this.aside = layout.builds().resolve(".old");
    }

    @Override
    public Optional<String> live() throws IOException {
        Optional<String> build = buildIn(site);
        if (build.isPresent()) {
            return build;
        }
        layout.requireVacantSite();
        return buildIn(aside);
    }

    @Override
    public Optional<String> previous() throws IOException {
        return readName(layout.previous());
    }

    @Override
    public void notePrevious(String build) throws IOException {
        FileTrees.delete(layout.draft());
        writeName(layout.draft(), build);
        rename(layout.draft(), layout.previous());
    }

    @Override
    public void show(String build) throws IOException {
        Path draft = layout.draft();
        FileTrees.delete(draft);
        FileTrees.mirror(layout.folderOf(build), draft);
        writeName(draft.resolve(MARK), build);
        if (buildIn(site).isPresent()) {
            FileTrees.delete(aside);
            rename(site, aside);
        }
        try {
            fillVacantSite(draft);
        } finally {
            repair();
        }
    }

    @Override
    public void repair() throws IOException {
        if (buildIn(aside).isEmpty()) {
            return;
        }
        if (buildIn(site).isPresent()) {
            Files.delete(aside.resolve(MARK));
        } else {
            fillVacantSite(aside);
        }
    }

    private void fillVacantSite(Path folder) throws IOException {
        layout.requireVacantSite();
        Files.deleteIfExists(site);
        rename(folder, site);
    }

    private void rename(Path from, Path to) throws IOException {
        try {
            new RetryTemplate(WHILE_IN_USE).execute(() -> renamer.rename(from, to));
        } catch (RetryException e) {
            throw new IOException(
                    "Cannot rename " + from + " to " + to + ". Close any program that has it, or a file in it, open.",
                    e.getCause());
        }
    }

    private static Optional<String> buildIn(Path folder) throws IOException {
        return Files.isDirectory(folder, NOFOLLOW_LINKS) ? readName(folder.resolve(MARK)) : Optional.empty();
    }

    private static Optional<String> readName(Path file) throws IOException {
        return Files.isRegularFile(file, NOFOLLOW_LINKS)
                ? Optional.of(Files.readString(file, ISO_8859_1)).filter(SiteLayout::isBuildName)
                : Optional.empty();
    }

    private static void writeName(Path file, String build) throws IOException {
        Files.writeString(file, build, ISO_8859_1, CREATE_NEW, SYNC);
    }
}
