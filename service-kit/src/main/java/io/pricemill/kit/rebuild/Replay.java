package io.pricemill.kit.rebuild;

import io.pricemill.kit.events.Projection;
import io.pricemill.kit.events.StoredEvents;
import io.pricemill.kit.sql.Outages;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import java.util.Optional;

/** Applies a service's events to the temporary copies of its views, and remembers how far it has come. */
final class Replay {
    private static final int BATCH = 200;
    private static final String STREAM_WITH_A_GAP = """
            select 'the stream ' || stream || ' has a gap' from %s.events
            group by stream having count(*) <> max(sequence) order by stream limit 1
            """;
    private static final String SENT_AND_GONE = """
            select 'event ' || position || ' was sent, and is gone' from %1$s.relay
            where position > (select coalesce(max(position), 0) from %1$s.events)
            """;

    private final Session session;
    private final ServiceTables tables;
    private final String schema;
    private final StoredEvents events;
    private final Projection projection;
    private final Runnable stopCheck;
    private long position;

    Replay(Session session, ServiceTables tables, Runnable stopCheck) {
        this.session = session;
        this.tables = tables;
        this.schema = tables.service().code();
        this.events = new StoredEvents(session.dataSource(), tables.service());
        this.projection = tables.projection().apply(session.jdbc());
        this.stopCheck = stopCheck;
    }

    /** Commits as it goes: within one transaction, each update of a row would be slower than the last. */
    void inBatches() {
        for (int batch = 1; session.inSnapshot(this::nextBatch) == BATCH; batch++) {
            boolean hasDoubled = Integer.bitCount(batch) == 1;
            if (hasDoubled) {
                analyze();
            }
        }
        analyze();
    }

    /** Applies what is left, in the current transaction. */
    void catchUp() {
        int applied;
        do {
            applied = nextBatch();
        } while (applied == BATCH);
    }

    /** Views made from a log with holes would replace good rows with bad ones. */
    void requireWholeLog() {
        Optional<String> problem = first(STREAM_WITH_A_GAP).or(() -> first(SENT_AND_GONE));
        if (problem.isPresent()) {
            throw new OperatorException("The %s's events are not whole: %s. No view was changed. Restore a backup."
                    .formatted(schema, problem.get()));
        }
    }

    private Optional<String> first(String query) {
        return session.jdbc().sql(query.formatted(schema)).query(String.class).optional();
    }

    private int nextBatch() {
        session.lookInTemporaryTables();
        return events.forEachAfter(position, BATCH, stored -> {
            stopCheck.run();
            apply(stored);
            position = stored.position();
        });
    }

    private void apply(StoredEvents.Row stored) {
        try {
            projection.apply(stored.event());
        } catch (RuntimeException e) {
            if (Outages.caused(e)) {
                throw e;
            }
            throw new OperatorException(
                    "The %s's event %d (%s) cannot be replayed: %s. No view was changed."
                            .formatted(schema, stored.position(), stored.type(), Failures.describe(e)),
                    e);
        }
    }

    /** Autovacuum does not see temporary tables. */
    private void analyze() {
        tables.views().forEach(view -> session.execute("vacuum (analyze, truncate false) pg_temp." + view));
    }
}
