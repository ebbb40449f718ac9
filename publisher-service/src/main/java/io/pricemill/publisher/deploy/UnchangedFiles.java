package io.pricemill.publisher.deploy;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Shares the files that two builds have in common, as hard links. A shared file is on disk already, takes no more room,
 * and keeps its modification time, by which rsync and web caches know it.
 */
final class UnchangedFiles {
    private UnchangedFiles() {}

    /**
     * Links what it can, and gives the names of the other files.
     *
     * @param scratch a free name on the same file system
     */
    static List<Path> share(Path earlier, Path build, Path scratch) throws IOException {
        Files.deleteIfExists(scratch);
        List<Path> others = new ArrayList<>();
        for (Path name : FileTrees.files(build)) {
            Path original = earlier.resolve(name);
            Path copy = build.resolve(name);
            boolean unchanged = Files.isRegularFile(original, NOFOLLOW_LINKS) && Files.mismatch(original, copy) < 0;
            if (!unchanged || !link(original, copy, scratch)) {
                others.add(name);
            }
        }
        return others;
    }

    private static boolean link(Path original, Path copy, Path scratch) throws IOException {
        if (Files.isSameFile(original, copy)) {
            return true;
        }
        try {
            Files.createLink(scratch, original);
        } catch (FileSystemException e) {
            return false; // Some network shares have no hard links. The copy serves as well.
        }
        Files.move(scratch, copy, ATOMIC_MOVE);
        return true;
    }
}
