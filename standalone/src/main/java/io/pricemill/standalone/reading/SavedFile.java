package io.pricemill.standalone.reading;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/** A shop's answer as someone saved it: the body alone, perhaps gzipped. */
public final class SavedFile {
    /** The same limit as for an answer from a shop. */
    private static final int MAX_MEBIBYTES = 64;

    private static final int MAX_BYTES = MAX_MEBIBYTES << 20;

    private SavedFile() {}

    public static byte[] read(Path file) throws IOException {
        byte[] stored = limited(Files.newInputStream(file));
        boolean gzipped = stored.length > 1 && stored[0] == (byte) 0x1f && stored[1] == (byte) 0x8b;
        return gzipped ? limited(new GZIPInputStream(new ByteArrayInputStream(stored))) : stored;
    }

    private static byte[] limited(InputStream source) throws IOException {
        try (source) {
            byte[] bytes = source.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new IOException("it holds more than the limit of " + MAX_MEBIBYTES + " MiB");
            }
            return bytes;
        }
    }
}
