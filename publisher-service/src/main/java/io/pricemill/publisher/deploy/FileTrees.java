package io.pricemill.publisher.deploy;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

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
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.commons.io.FileSystem;
import org.springframework.util.FileSystemUtils;

/** Operations on a folder and all that it holds. Links inside it are not followed. */
public final class FileTrees {
    static final boolean ON_WINDOWS = FileSystem.getCurrent() == FileSystem.WINDOWS;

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

    /** A relative name as an address has it, with slashes whatever the system's separator. */
    public static String withSlashes(Path name) {
        var joined = new StringJoiner("/");
        name.forEach(part -> joined.add(part.toString()));
        return joined.toString();
    }

    /** Makes a new folder with the same files: hard links, or synced copies where the file system has none. */
    static void mirror(Path original, Path mirror) throws IOException {
        Files.walkFileTree(original, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
                Files.createDirectory(mirror.resolve(original.relativize(folder)));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                linkOrCopy(file, mirror.resolve(original.relativize(file)));
                return FileVisitResult.CONTINUE;
            }
        });
    }

    private static void linkOrCopy(Path original, Path file) throws IOException {
        try {
            Files.createLink(file, original);
        } catch (IOException noHardLinks) {
            sync(Files.copy(original, file, COPY_ATTRIBUTES));
        }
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
        // Windows cannot open a folder, and forces only a file that is open for writing.
        if (ON_WINDOWS && Files.isDirectory(path)) {
            return;
        }
        StandardOpenOption access = ON_WINDOWS ? StandardOpenOption.WRITE : StandardOpenOption.READ;
        try (FileChannel channel = FileChannel.open(path, access)) {
            channel.force(true);
        }
    }
}
