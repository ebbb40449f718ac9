package io.pricemill.collector.fetching;

import io.pricemill.kit.work.HeapRoom;
import io.pricemill.platforms.reading.Gzip;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Collects an answer. A large one waits in a temporary file, so that shops that answer at the same time take no memory
 * until each has its turn. One thread may close it while another appends.
 */
final class Body implements AutoCloseable {
    private static final int MOST_IN_MEMORY = 1 << 20;
    private static final int BLOCK_BYTES = 64 * 1024;

    private final ByteArrayOutputStream opening = new ByteArrayOutputStream();
    private @Nullable FileChannel rest;
    private boolean gzip;
    private boolean closed;
    private int size;

    /** Throws {@link UncheckedIOException} if the file fails, which is no fault of the connection. */
    synchronized void append(byte[] bytes, int count) {
        if (closed) {
            return;
        }
        if (size < MOST_IN_MEMORY) {
            opening.write(bytes, 0, count);
        } else {
            spill(ByteBuffer.wrap(bytes, 0, count));
        }
        if (size < 2) {
            gzip = Gzip.isGzip(opening.toByteArray());
        }
        size += count;
    }

    synchronized int size() {
        return size;
    }

    synchronized long roomToParse() {
        return gzip ? HeapRoom.toParseAnything() : HeapRoom.toParse(size);
    }

    synchronized byte[] toByteArray() throws IOException {
        if (rest == null) {
            return opening.toByteArray();
        }
        byte[] whole = Arrays.copyOf(opening.toByteArray(), size);
        InputStream file = Channels.newInputStream(rest.position(0));
        // In blocks, because the JDK keeps a native buffer as large as a thread's largest read.
        for (int at = opening.size(); at < size; at += BLOCK_BYTES) {
            IOUtils.readFully(file, whole, at, Math.min(BLOCK_BYTES, size - at));
        }
        return whole;
    }

    @Override
    public synchronized void close() {
        closed = true;
        IOUtils.closeQuietly(rest);
    }

    private void spill(ByteBuffer bytes) {
        try {
            if (rest == null) {
                // On Unix this removes the name at once, so even a killed process leaves no file.
                rest = FileChannel.open(
                        Files.createTempFile("pricemill-answer", null),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            while (bytes.hasRemaining()) {
                rest.write(bytes);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("no temporary file could hold it: " + e.getMessage(), e);
        }
    }
}
