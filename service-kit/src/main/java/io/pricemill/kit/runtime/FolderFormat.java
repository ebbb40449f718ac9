package io.pricemill.kit.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import io.pricemill.kit.sql.StoredFormat;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** The file that gives a data folder's {@link StoredFormat}, so that a newer one is refused before a server starts. */
public final class FolderFormat {
    private static final String FILE = "format";
    private static final int LONGEST = 18;

    /** The format of a folder without the file. */
    private static final int FIRST = 29;

    private FolderFormat() {}

    public static void requireKnown(Path folder) {
        StoredFormat.requireKnown("The data folder " + folder, read(folder));
    }

    /** Marks the folder as this release's. The caller holds its lock. */
    public static void stamp(Path folder) throws IOException {
        requireKnown(folder);
        if (read(folder) < StoredFormat.CURRENT) {
            Path draft = folder.resolve(FILE + ".draft");
            Files.writeString(draft, StoredFormat.CURRENT + "\n", CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
            Files.move(draft, folder.resolve(FILE), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private static long read(Path folder) {
        Path file = folder.resolve(FILE);
        if (!Files.exists(file)) {
            return FIRST;
        }
        try (InputStream text = Files.newInputStream(file)) {
            return Long.parseLong(new String(text.readNBytes(LONGEST), ISO_8859_1).strip());
        } catch (IOException | NumberFormatException e) {
            throw new OperatorException(
                    ("%s should hold the number of the data folder's format (%s). Nothing was changed."
                                    + " If no newer Pricemill has used the folder, move that file away.")
                            .formatted(file, Failures.describe(e)),
                    e);
        }
    }
}
