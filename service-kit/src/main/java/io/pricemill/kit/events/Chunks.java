package io.pricemill.kit.events;

import io.pricemill.kit.codec.Json;
import java.util.ArrayList;
import java.util.List;

/** Divides a long list among events that each fit one Kafka record. */
public final class Chunks {
    private static final int CHUNK_BYTES = EventLog.MAX_EVENT_BYTES / 2;

    private Chunks() {}

    /** The items in order; no chunk at all for an empty list. */
    public static <T> List<List<T>> of(List<T> items) {
        List<List<T>> chunks = new ArrayList<>();
        int start = 0;
        int bytes = 0;
        for (int index = 0; index < items.size(); index++) {
            bytes += Json.MAPPER.writeValueAsBytes(items.get(index)).length + 1;
            if (bytes >= CHUNK_BYTES || index == items.size() - 1) {
                chunks.add(items.subList(start, index + 1));
                start = index + 1;
                bytes = 0;
            }
        }
        return chunks;
    }
}
