package io.pricemill.publisher.deploy;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Operations on a folder and all that it holds. Links inside it are not followed. */
public final class FileTrees {
    /** Syncs that wait together share one write of the file system's journal. */
    private static final int SYNCS_AT_ONCE = 16;

    private FileTrees() {}

    static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    static void delete(Path root) throws IOException {
        for (Path path : deepestFirst(root)) {
            Files.delete(path);
        }
    }

    /** Every file, in order, named relative to the root. */
    public static List<Path> files(Path root) throws IOException {
        return find(root, BasicFileAttributes::isRegularFile);
    }

    /** Forces these files, named relative to the root, and every folder to disk. */
    static void sync(Path root, List<Path> files) throws IOException {
        List<Path> folders = find(root, BasicFileAttributes::isDirectory);
        List<Callable<Path>> syncs = Stream.concat(files.stream(), folders.stream())
                .<Callable<Path>>map(name -> () -> {
                    sync(root.resolve(name));
                    return name;
                })
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(SYNCS_AT_ONCE);
        try {
            for (Future<Path> done : threads.invokeAll(syncs)) {
                done.get();
            }
        } catch (ExecutionException e) {
            throw new IOException("Cannot write " + root + " to disk", e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } finally {
            threads.shutdownNow();
        }
    }

    /** Forces a file's content, or a folder's list of names, to disk. */
    static void sync(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
            channel.force(true);
        }
    }

    private static List<Path> find(Path root, Predicate<BasicFileAttributes> kind) throws IOException {
        Path real = root.toRealPath(); // A link to a site would otherwise look like an empty site.
        try (Stream<Path> paths = Files.find(real, Integer.MAX_VALUE, (path, attributes) -> kind.test(attributes))) {
            return paths.map(real::relativize).sorted().toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static List<Path> deepestFirst(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.sorted(Comparator.reverseOrder()).toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
