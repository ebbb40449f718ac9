package io.pricemill.kit.events;

import io.pricemill.kit.codec.EventTypes;
import io.pricemill.kit.codec.Json;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.Service;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.Stored;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Appends a service's events, and applies each to its views in the same transaction. */
public final class EventLog {
    /** Under a broker's default record limit; one larger event would block the relay for good. */
    static final int MAX_EVENT_BYTES = 950_000;

    private final Service service;
    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final StoredEvents events;
    private final Projection projection;
    private final Clock clock;
    private final List<Runnable> commitListeners = new CopyOnWriteArrayList<>();
    private final List<Consumer<Event>> appendListeners = new CopyOnWriteArrayList<>();

    // A transaction collects these in a set, so many appends make one call.
    private final TransactionSynchronization afterCommit = new TransactionSynchronization() {
        @Override
        public void afterCommit() {
            commitListeners.forEach(Runnable::run);
        }
    };

    public EventLog(Service service, DataSource database, Projection projection, Clock clock) {
        this.service = service;
        this.jdbc = JdbcClient.create(database);
        this.transactions = new TransactionTemplate(new JdbcTransactionManager(database));
        this.events = new StoredEvents(database, service);
        this.projection = projection;
        this.clock = clock;
    }

    public void onCommit(Runnable listener) {
        commitListeners.add(listener);
    }

    /** Hands over each such event that this log appends, once it has committed, and never if it rolls back. */
    public <E extends Event> void onCommitOf(Class<E> type, Consumer<E> listener) {
        appendListeners.add(event -> {
            if (type.isInstance(event)) {
                TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                    @Override
                    public void afterCommit() {
                        listener.accept(type.cast(event));
                    }
                });
            }
        });
    }

    /**
     * Runs work in a transaction, or as part of the current one, while no other instance of this service writes. So
     * what the work reads stays true until it commits, and events are numbered in commit order.
     */
    public <T> T decide(Supplier<T> work) {
        return transactions.execute(transaction -> {
            if (transaction.isNewTransaction()) {
                jdbc.sql("select pg_advisory_xact_lock(hashtext(?))")
                        .param("pricemill." + service.code())
                        .query()
                        .listOfRows();
            }
            return work.get();
        });
    }

    /** As {@link #decide}, for work with no result. */
    public void transact(Runnable work) {
        decide(() -> {
            work.run();
            return true;
        });
    }

    public void append(Event event) {
        appendTogether(List.of(event));
    }

    /** Lets the views write a row once, where several of the events are about it. */
    public void appendTogether(List<? extends Event> together) {
        transact(() -> {
            together.forEach(this::store);
            projection.applyAll(together);
            together.forEach(event -> appendListeners.forEach(listener -> listener.accept(event)));
            TransactionSynchronizationManager.registerSynchronization(afterCommit);
        });
    }

    /** Appends as many events as the items need, and none for none. */
    public <T> void appendInChunks(List<T> items, Function<List<T>, Event> event) {
        Chunks.of(items).forEach(chunk -> append(event.apply(chunk)));
    }

    /** A short stream whole, oldest first. */
    public <E extends Event> List<E> read(String stream, Class<E> type) {
        return jdbc.sql("select type, version, data from events where stream = ? order by sequence")
                .param(stream)
                .query((row, number) -> type.cast(event(row)))
                .list();
    }

    /** The last event of a stream. */
    public <E extends Event> Optional<E> newest(String stream, Class<E> type) {
        return jdbc.sql("select type, version, data from events where stream = ? order by sequence desc limit 1")
                .param(stream)
                .query((row, number) -> type.cast(event(row)))
                .optional();
    }

    /** The last event of a type. It is searched from the end, so the type should be a frequent one. */
    public <E extends Event> Optional<E> newest(Class<E> type) {
        return jdbc.sql("select type, version, data from events where type = ? order by position desc limit 1")
                .param(EventTypes.storedAs(type).value())
                .query((row, number) -> type.cast(event(row)))
                .optional();
    }

    /** Hands every stored event, oldest first, to a projection. */
    public void replay(Projection target) {
        transact(() -> events.forEachAfter(0, Integer.MAX_VALUE, row -> target.apply(row.event())));
    }

    private void store(Event event) {
        Stored stored = EventTypes.storedAs(event.getClass());
        byte[] data = Json.MAPPER.writeValueAsBytes(event);
        if (data.length > MAX_EVENT_BYTES) {
            throw new IllegalArgumentException("An event %s of %d bytes is over the limit of %d"
                    .formatted(stored.value(), data.length, MAX_EVENT_BYTES));
        }
        jdbc.sql("""
                insert into events (id, stream, sequence, type, version, at, data)
                select :id, :stream, coalesce(max(sequence), 0) + 1, :type, :version, :at,
                    convert_from(:data, 'UTF8')::json
                from events where stream = :stream
                """)
                .param("id", UUID.randomUUID())
                .param("stream", event.stream())
                .param("type", stored.value())
                .param("version", stored.version())
                .param("at", Times.utc(clock.instant()))
                .param("data", data)
                .update();
    }

    private static Event event(ResultSet row) throws SQLException {
        return Json.MAPPER.readValue(
                row.getString("data"), EventTypes.find(row.getString("type"), row.getInt("version")));
    }
}
