package io.pricemill.publisher.deploy;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Deploys to a folder. The builds are in its sibling {@code <name>.builds}, and a {@link SiteSwitch} makes one of them
 * the site. It keeps the live build, the one before it, the one being written, and those that it is told to spare.
 * Only one publisher may use a target at a time.
 */
public final class FolderTarget {
    private final SiteLayout layout;
    private final SiteSwitch siteSwitch;
    private final Path site;
    private final Path builds;
    private final Set<String> spared;

    public FolderTarget(Path site) {
        this(site, Set.of());
    }

    /** The spared builds are never deleted. */
    public FolderTarget(Path site, Set<String> spared) {
        this(site, spared, SiteSwitch::forThisSystem);
    }

    FolderTarget(Path site, Set<String> spared, Function<SiteLayout, SiteSwitch> way) {
        this.spared = Set.copyOf(spared);
        this.layout = SiteLayout.at(site);
        this.siteSwitch = way.apply(layout);
        this.site = layout.site();
        this.builds = layout.builds();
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
        return allBut(List.of(liveBuild(), siteSwitch.previous(), Optional.of(staged)));
    }

    private Path makeEmptyFolder(String build) throws IOException {
        Path folder = folderOf(build);
        Optional<String> live = liveBuild();
        if (live.equals(Optional.of(build))) {
            throw new IOException("Build " + build + " is live at " + site + ". Publish under a new build name.");
        }
        claimBuildsFolder();
        siteSwitch.repair();
        if (siteSwitch.previous().equals(Optional.of(build))) {
            Files.delete(layout.previous());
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
        siteSwitch.repair();
        if (!live.equals(Optional.of(build))) {
            claimBuildsFolder();
            syncing.run();
            // Housekeeping comes first, so that its failure leaves the old site up.
            if (live.isPresent()) {
                siteSwitch.notePrevious(live.get());
            }
            delete(allBut(List.of(live, Optional.of(build))));
            FileTrees.sync(builds);
            siteSwitch.show(build);
        }
        FileTrees.sync(site.resolveSibling("."));
    }

    /** Where all the builds are. */
    public Path buildsFolder() {
        return builds;
    }

    /** Where a build is, or would be. */
    public Path folderOf(String build) {
        return layout.folderOf(build);
    }

    /** The build that the site shows. Refuses whatever at the site's place is somebody else's. */
    public Optional<String> liveBuild() throws IOException {
        return siteSwitch.live();
    }

    /** Pruning deletes what it finds, so it only ever works in a folder that was empty when it was marked. */
    private void claimBuildsFolder() throws IOException {
        Path mark = layout.ownerMark();
        if (Files.exists(mark)) {
            return;
        }
        boolean vacant = !Files.exists(builds, NOFOLLOW_LINKS)
                || (Files.isDirectory(builds, NOFOLLOW_LINKS)
                        && FileTrees.children(builds).isEmpty());
        if (!vacant) {
            throw SiteLayout.inTheWay(builds + " is needed for the site's builds, but Pricemill did not make it.");
        }
        Files.createDirectories(builds);
        Files.createFile(mark);
        FileTrees.sync(builds);
    }

    private List<Path> allBut(List<Optional<String>> inUse) throws IOException {
        Set<Path> marks = Set.of(layout.ownerMark(), layout.previous());
        Set<String> kept = new HashSet<>(spared);
        inUse.forEach(build -> build.ifPresent(kept::add));
        return FileTrees.children(builds).stream()
                .filter(entry -> !marks.contains(entry))
                .filter(entry -> !kept.contains(entry.getFileName().toString()))
                .toList();
    }

    private static void delete(List<Path> entries) throws IOException {
        for (Path entry : entries) {
            FileTrees.delete(entry);
        }
    }
}
