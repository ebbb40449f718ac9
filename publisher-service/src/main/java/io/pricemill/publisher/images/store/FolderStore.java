package io.pricemill.publisher.images.store;

import static java.util.stream.Collectors.toSet;

import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.stream.Stream;

/** Images in a folder, which the preview or the operator's own web server serves. */
final class FolderStore implements ImageStore {
    /** One publisher writes at a time, so the next image replaces whatever a killed one left. */
    private static final String DRAFT = ".pricemill-draft";

    private final Path folder;

    FolderStore(Path folder) {
        this.folder = folder;
    }

    @Override
    public void put(String name, byte[] webp) {
        Path draft = folder.resolve(DRAFT);
        try {
            Files.createDirectories(folder);
            Files.deleteIfExists(draft);
            Files.write(draft, webp, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
            Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw failure("write to", e);
        }
    }

    @Override
    public Set<String> names() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).collect(toSet());
        } catch (NoSuchFileException notMadeYet) {
            return Set.of();
        } catch (IOException | UncheckedIOException e) {
            throw failure("list", e);
        }
    }

    @Override
    public void delete(String name) {
        try {
            Files.deleteIfExists(folder.resolve(name));
        } catch (IOException e) {
            throw failure("delete " + name + " from", e);
        }
    }

    private OperatorException failure(String action, Exception cause) {
        return new OperatorException(
                "Cannot %s the folder %s (%s). Check images.folder, its permissions and its disk."
                        .formatted(action, folder, Failures.describe(cause)),
                cause);
    }
}
