package io.pricemill.validator.runs;

import io.pricemill.kit.codec.EventTypes;
import io.pricemill.kit.codec.Json;
import io.pricemill.kit.sql.Columns;
import io.pricemill.model.events.AboutRun;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.ValidatorEvent.ReadingChunk;
import io.pricemill.model.events.ValidatorEvent.ReleaseChunk;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.events.ValidatorEvent.RunRevised;
import io.pricemill.validator.timeline.Ledger;
import io.pricemill.validator.timeline.Observation;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;

/** One shop's stored events up to a moment, read a few at a time and without the service's lock. */
final class ShopLog {
    private static final int EVENTS_AT_ONCE = 20;

    private record Numbered(long sequence, Event event) {}

    /** A run's latest revision, whose chunks lie between two sequence numbers. */
    private record Revised(RunRevised event, long after, long until) {}

    private final JdbcClient jdbc;
    private final String stream;
    private final long head;

    ShopLog(JdbcClient jdbc, String shop) {
        this.jdbc = jdbc;
        this.stream = AboutRun.streamOf(shop);
        this.head = newestSequence();
    }

    /** Whether the shop has had no event since, so that whatever was worked out meanwhile still holds. */
    boolean isCurrent() {
        return newestSequence() == head;
    }

    /** Hands over what each run that stands released has found, oldest run first. */
    void forEachRelease(Consumer<Observation> reader) {
        NavigableMap<Long, Revised> revisions = latestRevisions();
        Deque<Revised> due = new ArrayDeque<>(revisions.values());
        var ledger = new Ledger();
        read(0, head, List.of(ReleaseChunk.class, RunReleased.class, RunRevised.class), next -> {
            if (next.event() instanceof ReleaseChunk chunk) {
                ledger.add(chunk.changes());
            } else if (next.event() instanceof RunReleased release) {
                Observation asReleased = ledger.close(release.run(), release.report());
                while (!due.isEmpty() && due.getFirst().event().run() <= release.run()) {
                    newReading(due.removeFirst()).ifPresent(reader);
                }
                if (!revisions.containsKey(release.run())) {
                    reader.accept(asReleased);
                }
            } else {
                ledger.closeRevision();
            }
        });
        due.forEach(revision -> newReading(revision).ifPresent(reader));
    }

    private NavigableMap<Long, Revised> latestRevisions() {
        List<Numbered> all = new ArrayList<>();
        read(0, head, List.of(RunRevised.class), all::add);
        NavigableMap<Long, Revised> byRun = new TreeMap<>();
        long after = 0;
        for (Numbered each : all) {
            var revised = (RunRevised) each.event();
            byRun.put(revised.run(), new Revised(revised, after, each.sequence()));
            after = each.sequence();
        }
        return byRun;
    }

    /** Empty for a retraction. */
    private Optional<Observation> newReading(Revised revision) {
        return Optional.ofNullable(revision.event().report()).map(report -> {
            var ledger = new Ledger();
            read(
                    revision.after(),
                    revision.until(),
                    List.of(ReadingChunk.class),
                    next -> ledger.add(((ReadingChunk) next.event()).offers()));
            return ledger.close(revision.event().run(), report);
        });
    }

    private void read(long after, long until, List<Class<? extends Event>> types, Consumer<Numbered> reader) {
        List<String> names =
                types.stream().map(type -> EventTypes.storedAs(type).value()).toList();
        long last = after;
        List<Numbered> some;
        do {
            some = jdbc.sql("""
                    select sequence, type, version, data from events
                    where stream = ? and sequence > ? and sequence <= ? and type = any(?)
                    order by sequence limit ?
                    """)
                    .params(stream, last, until, Columns.array(names), EVENTS_AT_ONCE)
                    .query(ShopLog::numbered)
                    .list();
            for (Numbered next : some) {
                reader.accept(next);
                last = next.sequence();
            }
        } while (some.size() == EVENTS_AT_ONCE);
    }

    private long newestSequence() {
        return jdbc.sql("select coalesce(max(sequence), 0) from events where stream = ?")
                .param(stream)
                .query(Long.class)
                .single();
    }

    private static Numbered numbered(ResultSet row, int number) throws SQLException {
        Class<? extends Event> type = EventTypes.find(row.getString("type"), row.getInt("version"));
        return new Numbered(row.getLong("sequence"), Json.MAPPER.readValue(row.getString("data"), type));
    }
}
