package io.pricemill.standalone.backup;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Passes bytes on, and keeps their number and checksum. */
final class Tally extends OutputStream {
    private final OutputStream next;
    private final Runnable checkStop;
    private final MessageDigest digest;
    private long bytes;

    /** {@code checkStop} may throw, to end a long copy early. */
    Tally(OutputStream next, Runnable checkStop) {
        this.next = next;
        this.checkStop = checkStop;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    /** One that passes nothing on. */
    Tally(Runnable checkStop) {
        this(OutputStream.nullOutputStream(), checkStop);
    }

    static Tally of(InputStream source, Runnable checkStop) throws IOException {
        var tally = new Tally(checkStop);
        source.transferTo(tally);
        return tally;
    }

    @Override
    public void write(int one) throws IOException {
        write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public void write(byte[] some, int offset, int length) throws IOException {
        checkStop.run();
        digest.update(some, offset, length);
        bytes += length;
        next.write(some, offset, length);
    }

    long bytes() {
        return bytes;
    }

    /** Ask once, at the end. */
    String sha256() {
        return HexFormat.of().formatHex(digest.digest());
    }
}
