package io.pricemill.platforms.reading;

import io.pricemill.platforms.PastLimit;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** Unpacks files that are served or saved as gzip data. */
public final class Gzip {
    private Gzip() {}

    /** The body itself, unless it is gzip data. Throws {@link Unreadable} if that is broken, or {@link PastLimit}. */
    public static byte[] unpacked(byte[] body, int maxMebibytes) {
        if (!isGzip(body)) {
            return body;
        }
        int limit = maxMebibytes << 20;
        byte[] content;
        try (InputStream gzip = new GZIPInputStream(new ByteArrayInputStream(body))) {
            content = gzip.readNBytes(limit + 1);
        } catch (IOException broken) {
            throw new Unreadable("its gzip data is broken or cut short");
        }
        if (content.length > limit) {
            throw new PastLimit("the gzip data unpacks to more than the limit of " + maxMebibytes + " MiB");
        }
        if (isGzip(content)) {
            throw new Unreadable("it is compressed more than once");
        }
        return content;
    }

    public static boolean isGzip(byte[] content) {
        return content.length >= 2 && content[0] == (byte) 0x1f && content[1] == (byte) 0x8b;
    }
}
