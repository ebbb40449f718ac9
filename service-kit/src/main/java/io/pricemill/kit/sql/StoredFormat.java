package io.pricemill.kit.sql;

import io.pricemill.kit.codec.EventShape;
import io.pricemill.model.OperatorException;
import io.pricemill.model.PlainText;
import io.pricemill.model.Service;
import java.util.List;
import java.util.OptionalInt;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What this release can open. All schemas are checked before any is migrated, so that newer data stays untouched. */
public final class StoredFormat {
    /** No migration of this release has a higher number, and those of every later release have. */
    public static final int CURRENT = 60;

    /** An empty schema that exists from the start of a restore until its end. */
    public static final String RESTORING = "pricemill_restoring";

    private static final int LONGEST_TYPE = 80;

    private StoredFormat() {}

    public static void requireUsable(JdbcClient jdbc) {
        if (isBeingRestored(jdbc)) {
            throw new OperatorException("A restore into this database is under way, or was cut short."
                    + " Wait for it, or run restore again.");
        }
        requireNotNewer(jdbc);
    }

    public static boolean isBeingRestored(JdbcClient jdbc) {
        return jdbc.sql("select to_regnamespace(?) is not null")
                .param(RESTORING)
                .query(Boolean.class)
                .single();
    }

    public static void requireNotNewer(JdbcClient jdbc) {
        for (Service service : Service.values()) {
            String what = "The schema " + service.code();
            versionOf(jdbc, service).ifPresent(version -> requireKnown(what, version));
            // A schema without the index is older than this release.
            if (Database.has(jdbc, service.code() + ".event_shapes")) {
                requireKnown(what, shapesIn(jdbc, service));
            }
        }
    }

    /** Refuses {@code what}, which starts the message, if its format is a later one. */
    public static void requireKnown(String what, long format) {
        if (format > CURRENT) {
            throw newer(what, "its format is %d, and this one reads up to %d".formatted(format, CURRENT));
        }
    }

    /** Refuses {@code what}, which starts the message, if it holds an event of a later release. */
    public static void requireKnown(String what, List<EventShape> shapes) {
        for (EventShape shape : shapes) {
            if (!shape.isKnown()) {
                String type = PlainText.oneLine(shape.type(), LONGEST_TYPE);
                throw newer(what, "it holds version %d of the event %s".formatted(shape.version(), type));
            }
        }
    }

    public static OperatorException newer(String what, String evidence) {
        return new OperatorException(
                "%s is from a newer Pricemill: %s. Nothing was changed. Upgrade Pricemill to open it."
                        .formatted(what, evidence));
    }

    /** The schema's newest migration, if it has had any. */
    public static OptionalInt versionOf(JdbcClient jdbc, Service service) {
        String history = service.code() + ".flyway_schema_history";
        if (!Database.has(jdbc, history)) {
            return OptionalInt.empty();
        }
        int version = jdbc.sql("select coalesce(max(split_part(version, '.', 1)::integer), 0) from " + history)
                .query(Integer.class)
                .single();
        return version == 0 ? OptionalInt.empty() : OptionalInt.of(version);
    }

    /** The kinds of event in a schema. It hops through the index, where {@code distinct} would read every event. */
    public static List<EventShape> shapesIn(JdbcClient jdbc, Service service) {
        return jdbc.sql("""
                with recursive shapes as (
                    (select type, version from %1$s.events order by type, version limit 1)
                    union all
                    select next.* from shapes, lateral (
                        select type, version from %1$s.events
                        where (type, version) > (shapes.type, shapes.version) order by type, version limit 1) next)
                select type, version from shapes
                """.formatted(service.code())).query(EventShape.class).list();
    }
}
