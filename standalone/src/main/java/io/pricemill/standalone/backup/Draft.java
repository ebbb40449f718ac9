package io.pricemill.standalone.backup;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A file that only its owner can read, and that gets its name once it is whole and on the disk. */
final class Draft implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Draft.class);
    private static final String PREFIX = ".pricemill-backup-";
    private static final String SUFFIX = ".draft";

    private final Path target;
    private final Path folder;
    private final Path path;
    private final FileChannel file;

    Draft(Path target) throws IOException {
        this.target = target;
        folder = target.toAbsolutePath().resolveSibling(".");
        removeAbandoned();
        path = Files.createTempFile(folder, PREFIX, SUFFIX);
        file = FileChannel.open(path, READ, WRITE);
        // Shows others that its writer is alive. Closing the file, or dying, releases it.
        file.lock();
    }

    FileChannel file() {
        return file;
    }

    void publish() throws IOException {
        file.force(true);
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
        try (FileChannel names = FileChannel.open(folder)) {
            names.force(true);
        } catch (IOException e) {
            LOG.debug("This file system cannot sync a folder", e);
        }
    }

    private void removeAbandoned() throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, PREFIX + "*" + SUFFIX)) {
            for (Path draft : drafts) {
                removeIfAbandoned(draft);
            }
        }
    }

    private static void removeIfAbandoned(Path draft) {
        try (FileChannel other = FileChannel.open(draft, READ, WRITE, NOFOLLOW_LINKS)) {
            // An empty one may be a moment old, and not yet locked.
            if (other.size() > 0 && other.tryLock() != null) {
                Files.delete(draft);
            }
        } catch (IOException | OverlappingFileLockException e) {
            LOG.debug("{} is somebody else's", draft, e);
        }
    }

    @Override
    public void close() throws IOException {
        try (file) {
            Files.deleteIfExists(path);
        }
    }
}
