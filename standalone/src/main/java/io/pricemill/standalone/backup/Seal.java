package io.pricemill.standalone.backup;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * The last bytes of a backup, which are the zip's comment: the checksum of all that comes before. A zip's own checksums
 * leave out its headers.
 */
final class Seal {
    /** Keeps the seal's place while the zip is written. */
    static final String BLANK = "0".repeat(64);

    private Seal() {}

    static void apply(FileChannel file, Runnable checkStop) throws IOException {
        ByteBuffer seal = ByteBuffer.wrap(expected(file, checkStop));
        while (seal.hasRemaining()) {
            file.write(seal, file.size() - seal.remaining());
        }
    }

    static boolean isIntact(FileChannel file, Runnable checkStop) throws IOException {
        if (file.size() < BLANK.length()) {
            return false;
        }
        byte[] expected = expected(file, checkStop);
        InputStream rest = Channels.newInputStream(file.position(file.size() - BLANK.length()));
        return Arrays.equals(expected, rest.readAllBytes());
    }

    private static byte[] expected(FileChannel file, Runnable checkStop) throws IOException {
        InputStream sealed = BoundedInputStream.builder()
                .setInputStream(Channels.newInputStream(file.position(0)))
                .setMaxCount(file.size() - BLANK.length())
                .get();
        return Tally.of(sealed, checkStop).sha256().getBytes(US_ASCII);
    }
}
