package io.pricemill.publisher.site.output;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** A file in the making, which can be used again for the next. */
public final class FileBuffer extends ByteArrayOutputStream {

    /** Not a copy, so it holds only until the next change. */
    public ByteBuffer bytes() {
        return ByteBuffer.wrap(buf, 0, count);
    }
}
