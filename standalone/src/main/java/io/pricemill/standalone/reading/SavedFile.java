package io.pricemill.standalone.reading;

import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.reading.Gzip;
import io.pricemill.platforms.reading.Unreadable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/** A file as someone saved it, perhaps gzipped. */
public final class SavedFile {
    /** The same limit as for an answer from a shop. */
    private static final int MAX_MEBIBYTES = 64;

    private static final List<String> WORKBOOK_SIGNATURES = List.of("504b0304", "d0cf11e0");

    private SavedFile() {}

    public static byte[] read(Path file) throws IOException {
        byte[] stored;
        try (InputStream source = Files.newInputStream(file)) {
            stored = source.readNBytes((MAX_MEBIBYTES << 20) + 1);
        }
        if (stored.length > MAX_MEBIBYTES << 20) {
            throw new IOException("it holds more than the limit of " + MAX_MEBIBYTES + " MiB");
        }
        refuseWorkbook(stored);
        try {
            return Gzip.unpacked(stored, MAX_MEBIBYTES);
        } catch (Unreadable broken) {
            throw new IOException(broken.problem());
        } catch (PastLimit refused) {
            throw new IOException(refused.problem());
        }
    }

    /** Takes a file's opening bytes. */
    public static void refuseWorkbook(byte[] opening) throws IOException {
        if (WORKBOOK_SIGNATURES.contains(HexFormat.of().formatHex(opening, 0, Math.min(opening.length, 4)))) {
            throw new IOException("it is a workbook or a ZIP archive. Save the sheet as CSV, or unpack the archive");
        }
    }
}
