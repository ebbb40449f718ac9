package io.pricemill.platforms.reading;

import java.io.Reader;
import java.util.function.Supplier;
import org.apache.commons.io.input.ProxyReader;

/** A reader that refuses to go on for too long without reaching the end of a row or an item. */
public final class Stretch extends ProxyReader {
    private final int limit;
    private final Supplier<RuntimeException> refusal;
    private long length;

    public Stretch(Reader text, int limit, Supplier<RuntimeException> refusal) {
        super(text);
        this.limit = limit;
        this.refusal = refusal;
    }

    /** What was read so far is no longer held. */
    public void ended() {
        length = 0;
    }

    @Override
    protected void afterRead(int count) {
        length += Math.max(count, 0);
        if (length > limit) {
            throw refusal.get();
        }
    }
}
