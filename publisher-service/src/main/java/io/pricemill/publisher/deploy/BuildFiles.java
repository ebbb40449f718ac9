package io.pricemill.publisher.deploy;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Fills a staged build, from any number of threads. A file that is the same in the earlier build becomes a hard link to
 * it, which is on disk already, takes no more room, and keeps the modification time by which rsync and web caches know it.
 */
public final class BuildFiles implements AutoCloseable {

    /** The JDK copies each write to a buffer outside the heap, which the thread then keeps. */
    private static final int LARGEST_WRITE = 1 << 20;

    private final Path folder;
    private final @Nullable Path earlier;
    private final Set<Path> folders = ConcurrentHashMap.newKeySet();
    private final Queue<Path> unsynced = new ConcurrentLinkedQueue<>();
    private final DiskWork disk = new DiskWork();

    /** @param earlier a build that has been synced */
    public BuildFiles(Path emptyFolder, @Nullable Path earlier) {
        this.folder = emptyFolder;
        this.earlier = earlier;
    }

    /** Each name may be written once. */
    public void write(String name, ByteBuffer content) throws IOException {
        Path file = folder.resolve(name);
        makeFolder(requireNonNull(file.getParent()));
        if (earlier == null || !linkIfSame(file, earlier.resolve(name), content)) {
            create(file, content);
            if (content.remaining() > LARGEST_WRITE) {
                disk.sync(file);
            } else {
                unsynced.add(file);
            }
        }
    }

    /** Nothing if the earlier build has no such file that can be read. */
    public Optional<byte[]> readEarlier(String name) {
        try {
            return earlier == null ? Optional.empty() : Optional.of(Files.readAllBytes(earlier.resolve(name)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Deletes it while the build is made, which starts with a wait for the database. */
    void discard(Path oldBuild) {
        disk.delete(oldBuild);
    }

    /** Forces all that was written to disk, and waits for what is being discarded. */
    void sync() throws IOException {
        unsynced.forEach(disk::sync);
        folders.forEach(disk::sync);
        disk.await();
    }

    @Override
    public void close() {
        disk.close();
    }

    private void makeFolder(Path path) throws IOException {
        if (!folders.contains(path)) {
            if (!path.equals(folder)) {
                makeFolder(requireNonNull(path.getParent()));
            }
            Files.createDirectories(path);
            folders.add(path);
        }
    }

    private static boolean linkIfSame(Path file, Path original, ByteBuffer content) {
        try {
            var found = Files.readAttributes(original, BasicFileAttributes.class, NOFOLLOW_LINKS);
            boolean same = found.isRegularFile()
                    && found.size() == content.remaining()
                    && ByteBuffer.wrap(Files.readAllBytes(original)).equals(content);
            if (same) {
                Files.createLink(file, original);
            }
            return same;
        } catch (IOException e) {
            return false; // The file is new, or this is a network share with no hard links. A copy serves as well.
        }
    }

    private static void create(Path file, ByteBuffer content) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            int done = content.position();
            while (done < content.limit()) {
                done += channel.write(content.slice(done, Math.min(content.limit() - done, LARGEST_WRITE)));
            }
        }
    }
}
