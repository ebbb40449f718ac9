package io.pricemill.standalone.backup;

import io.pricemill.kit.codec.EventShape;
import io.pricemill.model.Service;
import java.time.Instant;
import java.util.List;

/**
 * What a backup holds.
 *
 * @param format of the file itself; the schemas have versions of their own
 * @param release the Pricemill that wrote it
 * @param installation the id of the database that it was taken from
 */
public record Manifest(
        int format,
        String release,
        Instant takenAt,
        String installation,
        List<Schema> schemas,
        List<Part> parts,
        List<Sequence> sequences) {
    static final int FORMAT = 1;
    static final String ENTRY = "manifest.json";

    /** A service's schema, with its newest migration and the kinds of event in it. */
    public record Schema(Service service, int migration, List<EventShape> events) {}

    /** One table's rows, in the text format of PostgreSQL's {@code COPY}. */
    public record Part(Table table, long rows, long bytes, String sha256) {}

    /** The last number that a sequence gave out. */
    public record Sequence(String schema, String name, long last) {}

    public long rows() {
        return parts.stream().mapToLong(Part::rows).sum();
    }
}
