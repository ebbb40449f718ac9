package io.pricemill.kit.events;

import io.pricemill.kit.codec.Json;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.output.CountingOutputStream;
import tools.jackson.databind.SequenceWriter;

/** Divides a long list among events that each fit one Kafka record. */
public final class Chunks {
    private static final int CHUNK_BYTES = EventLog.MAX_EVENT_BYTES / 2;

    private Chunks() {}

    /** The items in order; no chunk at all for an empty list. */
    public static <T> List<List<T>> of(List<T> items) {
        List<List<T>> chunks = new ArrayList<>();
        var written = new CountingOutputStream(OutputStream.nullOutputStream());
        try (SequenceWriter json = Json.MAPPER.writer().writeValues(written)) {
            int start = 0;
            for (int index = 0; index < items.size(); index++) {
                json.write(items.get(index)).flush();
                if (written.getByteCount() >= CHUNK_BYTES || index == items.size() - 1) {
                    chunks.add(items.subList(start, index + 1));
                    start = index + 1;
                    written.resetByteCount();
                }
            }
        }
        return chunks;
    }
}
