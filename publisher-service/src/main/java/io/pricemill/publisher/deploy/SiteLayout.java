package io.pricemill.publisher.deploy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Where a site and its builds are. Other names in the builds' folder have a leading dot, which no build's has. */
record SiteLayout(Path site, Path builds) {
    private static final Pattern BUILD_NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]*");

    static SiteLayout at(Path place) {
        Path site = place.toAbsolutePath().normalize();
        return new SiteLayout(site, site.resolveSibling(site.getFileName() + ".builds"));
    }

    static boolean isBuildName(String name) {
        return BUILD_NAME.matcher(name).matches();
    }

    static IOException inTheWay(String problem) {
        return new IOException(problem + " Move it away, or set site.folder to another place.");
    }

    Path folderOf(String build) {
        if (!isBuildName(build)) {
            throw new IllegalArgumentException("A build's name must match " + BUILD_NAME + ": " + build);
        }
        return builds.resolve(build);
    }

    Path ownerMark() {
        return builds.resolve(".pricemill");
    }

    /** Names the build that was live before this one. */
    Path previous() {
        return builds.resolve(".previous");
    }

    /** Where something is made before it is renamed into place. */
    Path draft() {
        return builds.resolve(".new");
    }

    /** Passes only if the site's place has nothing, or an empty folder. */
    void requireVacantSite() throws IOException {
        if (Files.isSymbolicLink(site)) {
            throw inTheWay(site + " is a link to " + Files.readSymbolicLink(site) + " that Pricemill did not make.");
        }
        if (Files.exists(site) && !Files.isDirectory(site)) {
            throw inTheWay(site + " is a file, where the site should go.");
        }
        if (Files.isDirectory(site) && !FileTrees.children(site).isEmpty()) {
            throw inTheWay(site + " is a folder with files in it, which the site would replace.");
        }
    }
}
