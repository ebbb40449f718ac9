package io.pricemill.publisher.deploy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** Operations on a folder and all that it holds. Links inside it are not followed. */
public final class FileTrees {
    private FileTrees() {}

    static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    static void delete(Path root) throws IOException {
        FileSystemUtils.deleteRecursively(root);
        Files.deleteIfExists(root); // That passes over a link that leads nowhere.
    }

    /** Every file, in order, named relative to the root. */
    public static List<Path> files(Path root) throws IOException {
        return describe(root).keySet().stream().sorted().toList();
    }

    /** Every file's attributes, by its name relative to the root. */
    public static Map<Path, BasicFileAttributes> describe(Path root) throws IOException {
        Path real = root.toRealPath(); // A link to a site would otherwise look like an empty site.
        Map<Path, BasicFileAttributes> files = new HashMap<>();
        Files.walkFileTree(real, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile()) {
                    files.put(real.relativize(file), attributes);
                }
                return FileVisitResult.CONTINUE;
            }
        });
        return files;
    }

    /** Forces every file and folder to disk. */
    static void syncAll(Path root) throws IOException {
        try (var disk = new DiskWork();
                Stream<Path> paths = Files.find(root, Integer.MAX_VALUE, (path, kind) -> !kind.isSymbolicLink())) {
            paths.forEach(disk::sync);
            disk.await();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Forces a file's content, or a folder's list of names, to disk. */
    static void sync(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
            channel.force(true);
        }
    }
}
