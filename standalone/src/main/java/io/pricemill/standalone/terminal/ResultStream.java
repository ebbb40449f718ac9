package io.pricemill.standalone.terminal;

import io.pricemill.kit.work.Failures;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Standard output, which tells a reader that has left from a write that failed. */
public final class ResultStream extends FilterOutputStream {

    /** A reader such as {@code head} has had all that it wants. */
    public static final class ReaderGone extends IOException {
        private static final long serialVersionUID = 1;
    }

    ResultStream(OutputStream out) {
        super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            throw Failures.describe(e).contains("Broken pipe") ? new ReaderGone() : e;
        }
    }
}
