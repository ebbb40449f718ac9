package io.pricemill.publisher.deploy;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Deploys to a folder. The site is a relative link into its sibling {@code <name>.builds}, so that one rename replaces
 * all of it. It keeps the live build, the one before it, the one being written, and those that it is told to spare.
 * Only one publisher may use a target at a time.
 */
public final class FolderTarget {
    private static final Pattern BUILD_NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]*");
    private static final String CURE = " Move it away, or set site.folder to another place.";

    // A leading dot keeps these apart from every build's name.
    private static final String OWNER_MARK = ".pricemill";
    private static final String PREVIOUS_LINK = ".previous";
    private static final String NEW_LINK = ".new";

    private final Path site;
    private final Path builds;
    private final Set<String> spared;

    public FolderTarget(Path site) {
        this(site, Set.of());
    }

    /** The spared builds are never deleted. */
    public FolderTarget(Path site, Set<String> spared) {
        this.spared = Set.copyOf(spared);
        this.site = site.toAbsolutePath().normalize();
        this.builds = this.site.resolveSibling(this.site.getFileName() + ".builds");
    }

    /** Gives an empty folder to render the build into, after clearing away what earlier attempts left. */
    public Path stage(String build) throws IOException {
        Path folder = makeEmptyFolder(build);
        delete(leftovers(build));
        return folder;
    }

    /** As {@link #stage}, for a build that shares what it can with the live one. */
    public BuildFiles open(String build) throws IOException {
        var files = new BuildFiles(
                makeEmptyFolder(build), liveBuild().map(this::folderOf).orElse(null));
        leftovers(build).forEach(files::discard);
        return files;
    }

    private List<Path> leftovers(String staged) throws IOException {
        return allBut(List.of(liveBuild(), previousBuild(), Optional.of(staged)));
    }

    private Path makeEmptyFolder(String build) throws IOException {
        Path folder = folderOf(build);
        Optional<String> live = liveBuild();
        if (live.equals(Optional.of(build))) {
            throw new IOException("Build " + build + " is live at " + site + ". Publish under a new build name.");
        }
        claimBuildsFolder();
        if (previousBuild().equals(Optional.of(build))) {
            Files.delete(builds.resolve(PREVIOUS_LINK));
        }
        if (!spared.contains(build)) {
            FileTrees.delete(folder);
        }
        return Files.createDirectory(folder);
    }

    /** Makes a staged or earlier build the site, durably. Activating the live build again changes nothing. */
    public void activate(String build) throws IOException {
        activateAfter(() -> FileTrees.syncAll(folderOf(build)), build);
    }

    /** As the other form, for a build of which it is known what is not on disk yet. */
    public void activate(String build, BuildFiles files) throws IOException {
        activateAfter(files::sync, build);
    }

    private void activateAfter(Tasks.Work syncing, String build) throws IOException {
        Path folder = folderOf(build);
        Optional<String> live = liveBuild();
        if (!Files.isDirectory(folder, NOFOLLOW_LINKS)) {
            throw new IOException("There is no build " + build + " in " + builds + ". Publish again.");
        }
        if (!live.equals(Optional.of(build))) {
            claimBuildsFolder();
            syncing.run();
            // Housekeeping comes first, so that its failure leaves the old site up.
            if (live.isPresent()) {
                replaceLink(builds.resolve(PREVIOUS_LINK), Path.of(live.get()));
            }
            delete(allBut(List.of(live, Optional.of(build))));
            FileTrees.sync(builds);
            removeEmptyFolderAtSite();
            replaceLink(site, linkTo(build));
        }
        FileTrees.sync(site.resolveSibling("."));
    }

    /** Where all the builds are. */
    public Path buildsFolder() {
        return builds;
    }

    /** Where a build is, or would be. */
    public Path folderOf(String build) {
        if (!BUILD_NAME.matcher(build).matches()) {
            throw new IllegalArgumentException("A build's name must match " + BUILD_NAME + ": " + build);
        }
        return builds.resolve(build);
    }

    private Path linkTo(String build) {
        return builds.getFileName().resolve(build);
    }

    /** The build that the site's link leads to. Refuses whatever at the site's place is somebody else's. */
    public Optional<String> liveBuild() throws IOException {
        if (Files.isSymbolicLink(site)) {
            Path target = Files.readSymbolicLink(site);
            String build = String.valueOf(target.getFileName());
            if (!BUILD_NAME.matcher(build).matches() || !target.equals(linkTo(build))) {
                throw new IOException(site + " is a link to " + target + " that Pricemill did not make." + CURE);
            }
            return Optional.of(build);
        }
        if (Files.exists(site) && !Files.isDirectory(site)) {
            throw new IOException(site + " is a file, where the site should go." + CURE);
        }
        if (Files.isDirectory(site) && !FileTrees.children(site).isEmpty()) {
            throw new IOException(site + " is a folder with files in it, which the site would replace." + CURE);
        }
        return Optional.empty();
    }

    private Optional<String> previousBuild() throws IOException {
        Path link = builds.resolve(PREVIOUS_LINK);
        return Files.isSymbolicLink(link)
                ? Optional.of(Files.readSymbolicLink(link).toString())
                : Optional.empty();
    }

    /** Pruning deletes what it finds, so it only ever works in a folder that was empty when it was marked. */
    private void claimBuildsFolder() throws IOException {
        Path mark = builds.resolve(OWNER_MARK);
        if (Files.exists(mark)) {
            return;
        }
        boolean vacant = !Files.exists(builds, NOFOLLOW_LINKS)
                || (Files.isDirectory(builds, NOFOLLOW_LINKS)
                        && FileTrees.children(builds).isEmpty());
        if (!vacant) {
            throw new IOException(builds + " is needed for the site's builds, but Pricemill did not make it." + CURE);
        }
        Files.createDirectories(builds);
        Files.createFile(mark);
        FileTrees.sync(builds);
    }

    private List<Path> allBut(List<Optional<String>> inUse) throws IOException {
        Set<String> kept = new HashSet<>(Set.of(OWNER_MARK, PREVIOUS_LINK));
        kept.addAll(spared);
        inUse.forEach(build -> build.ifPresent(kept::add));
        return FileTrees.children(builds).stream()
                .filter(entry -> !kept.contains(entry.getFileName().toString()))
                .toList();
    }

    private static void delete(List<Path> entries) throws IOException {
        for (Path entry : entries) {
            FileTrees.delete(entry);
        }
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
        Path fresh = builds.resolve(NEW_LINK);
        Files.deleteIfExists(fresh);
        Files.createSymbolicLink(fresh, target);
        Files.move(fresh, link, ATOMIC_MOVE);
    }
}
