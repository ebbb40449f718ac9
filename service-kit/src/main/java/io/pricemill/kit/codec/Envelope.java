package io.pricemill.kit.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.model.Service;
import io.pricemill.model.events.Event;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.node.ObjectNode;

/**
 * What every event carries besides its data.
 *
 * @param sequence its place in {@code stream}, from 1
 */
public record Envelope(UUID id, String type, int version, Service source, String stream, long sequence, Instant at) {

    private static final Set<String> FIELDS = Set.of("id", "type", "version", "source", "stream", "sequence", "at");

    private static final byte[] DATA_FIELD = ",\"data\":".getBytes(UTF_8);

    /** The Kafka record for this envelope around an event's JSON. */
    public byte[] wrap(String data) {
        return wrap(data.getBytes(UTF_8));
    }

    /** The same for JSON in UTF-8, which is not decoded. */
    public byte[] wrap(byte[] data) {
        byte[] own = Json.MAPPER.writeValueAsBytes(this);
        int closingBrace = own.length - 1;
        return ByteBuffer.allocate(own.length + DATA_FIELD.length + data.length)
                .put(own, 0, closingBrace)
                .put(DATA_FIELD)
                .put(data)
                .put(own[closingBrace])
                .array();
    }

    /** Reads a record's envelope and stops there, so that an unwanted event costs little. */
    public static Envelope of(byte[] record) {
        ObjectNode fields = Json.MAPPER.createObjectNode();
        try (JsonParser parser = Json.MAPPER.createParser(record)) {
            parser.nextToken();
            while (fields.size() < FIELDS.size() && parser.nextName() != null) {
                String name = parser.currentName();
                parser.nextToken();
                if (FIELDS.contains(name)) {
                    fields.set(name, parser.readValueAsTree());
                } else {
                    parser.skipChildren();
                }
            }
        }
        return Json.MAPPER.treeToValue(fields, Envelope.class);
    }

    /** Reads the event in a record that has this envelope. */
    public Event unwrap(byte[] record) {
        return Json.MAPPER.readerFor(EventTypes.find(type, version)).at("/data").readValue(record);
    }
}
