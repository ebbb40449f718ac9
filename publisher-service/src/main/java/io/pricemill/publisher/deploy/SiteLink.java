package io.pricemill.publisher.deploy;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The site is a relative symbolic link to its build, so that one rename replaces all of it. */
final class SiteLink implements SiteSwitch {
    private final SiteLayout layout;
    private final Path site;

    SiteLink(SiteLayout layout) {
        this.layout = layout;
        this.site = layout.site();
    }

    @Override
    public Optional<String> live() throws IOException {
        if (Files.isSymbolicLink(site)) {
            Path target = Files.readSymbolicLink(site);
            String build = String.valueOf(target.getFileName());
            if (SiteLayout.isBuildName(build) && target.equals(linkTo(build))) {
                return Optional.of(build);
            }
        }
        layout.requireVacantSite();
        return Optional.empty();
    }

    @Override
    public Optional<String> previous() throws IOException {
        Path link = layout.previous();
        return Files.isSymbolicLink(link)
                ? Optional.of(Files.readSymbolicLink(link).toString())
                : Optional.empty();
    }

    @Override
    public void notePrevious(String build) throws IOException {
        replaceLink(layout.previous(), Path.of(build));
    }

    @Override
    public void show(String build) throws IOException {
        removeEmptyFolderAtSite();
        replaceLink(site, linkTo(build));
    }

    @Override
    public void repair() {
        // One rename cannot be cut short.
    }

    private Path linkTo(String build) {
        return layout.builds().getFileName().resolve(build);
    }

    /** A link cannot be renamed over a folder. The system refuses to delete one that has gained a file. */
    private void removeEmptyFolderAtSite() throws IOException {
        if (!Files.isDirectory(site, NOFOLLOW_LINKS)) {
            return;
        }
        try {
            Files.delete(site);
        } catch (IOException e) {
            throw new IOException(
                    "The folder " + site + " cannot be replaced by a link. If it is a mount point, mount its parent"
                            + " instead, or set site.folder to a place inside it.",
                    e);
        }
    }

    private void replaceLink(Path link, Path target) throws IOException {
        Path fresh = layout.draft();
        Files.deleteIfExists(fresh);
        Files.createSymbolicLink(fresh, target);
        Files.move(fresh, link, ATOMIC_MOVE);
    }
}
