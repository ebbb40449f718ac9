package io.pricemill.publisher.site.output;

import io.pricemill.model.Coded;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.io.SerializedString;

/**
 * Writes JSON values into a buffer, spelt as by {@link SiteJson}. Products make up nearly all of a
 * site, and mapping them from records takes twice as long. For one thread.
 */
public final class EntryWriter {

    private static final int MOST_TIMES = 20_000;

    private final FileBuffer buffer = new FileBuffer();
    private final JsonGenerator json = SiteJson.generator(buffer);
    private final Map<Instant, SerializedString> times = new HashMap<>();
    private final Map<Coded, SerializedString> codes = new HashMap<>();

    public void startObject() {
        json.writeStartObject();
    }

    public void endObject() {
        json.writeEndObject();
    }

    public void startArray() {
        json.writeStartArray();
    }

    public void endArray() {
        json.writeEndArray();
    }

    /** A value, an object or an array must follow. */
    public EntryWriter name(Field field) {
        json.writeName(field.encoded);
        return this;
    }

    public void text(@Nullable String text) {
        json.writeString(text);
    }

    /** Amounts are strings, so that no reader takes them for floats. */
    public void amount(@Nullable BigDecimal amount) {
        text(amount == null ? null : amount.toPlainString());
    }

    public void code(Coded value) {
        json.writeString(codes.computeIfAbsent(value, first -> new SerializedString(first.code())));
    }

    public void time(@Nullable Instant time) {
        if (time == null) {
            json.writeNull();
            return;
        }
        if (times.size() == MOST_TIMES) {
            times.clear();
        }
        json.writeString(times.computeIfAbsent(time, first -> new SerializedString(SiteJson.spelt(first))));
    }

    /** Any value that {@link SiteJson} can map. */
    public void mapped(@Nullable Object value) {
        json.writePOJO(value);
    }

    /** The field is left out unless it is true. */
    public void flag(Field field, boolean set) {
        if (set) {
            name(field).json.writeBoolean(true);
        }
    }

    /** Adds a value that is JSON already, and gives its offset in the buffer. */
    public int verbatim(byte[] value) {
        json.writeRawValue("");
        json.flush();
        int offset = buffer.size();
        buffer.writeBytes(value);
        return offset;
    }

    public boolean isEmpty() {
        return buffer.size() + json.streamWriteOutputBuffered() == 0;
    }

    /** Empties the buffer. What it held is good until the next write. */
    public ByteBuffer take() {
        json.flush();
        ByteBuffer written = buffer.bytes();
        buffer.reset();
        return written;
    }
}
