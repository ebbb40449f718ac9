package io.pricemill.kit.events;

import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Losses;
import io.pricemill.kit.broker.TopicEnd;
import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.codec.Envelope;
import io.pricemill.kit.sql.Times;
import io.pricemill.kit.work.Task;
import io.pricemill.model.Service;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Future;
import javax.sql.DataSource;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Sends committed events to the service's topic, in order and at least once, and all again if Kafka loses any. */
public final class Relay implements Task {
    private static final int BATCH = 32;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Outgoing(long position, String stream, byte[] bytes) {}

    /** The last event that Kafka acknowledged, where that left the topic, and the losses known at the last rewind. */
    private record Cursor(long position, @Nullable String topicId, long endOffset, long losses) {
        boolean isAheadOf(TopicEnd end) {
            return topicId != null && !end.continues(new TopicEnd(topicId, endOffset));
        }
    }

    private final Service service;
    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final Broker broker;
    private final Losses losses;
    private volatile boolean topicChecked;

    public Relay(Service service, DataSource database, Broker broker) {
        this.service = service;
        this.jdbc = JdbcClient.create(database);
        this.transactions = new TransactionTemplate(new JdbcTransactionManager(database));
        this.broker = broker;
        this.losses = new Losses(jdbc);
    }

    @Override
    public String name() {
        return "sending events to Kafka";
    }

    /** Polling finds the events that another process appended, such as a command's. */
    @Override
    public Duration interval() {
        return Duration.ofSeconds(1);
    }

    @Override
    public boolean followsEvents() {
        return true;
    }

    @Override
    public void run() throws InterruptedException {
        if (!topicChecked) {
            rewindAfterLoss();
        }
        while (hasUnsent() && !Thread.currentThread().isInterrupted()) {
            // Before each batch, which would hide a lost tail and leave consumers a gap.
            rewindAfterLoss();
            transactions.executeWithoutResult(transaction -> sendBatch());
        }
    }

    /** How many committed events Kafka has not acknowledged. */
    public long backlog() {
        return jdbc.sql("select count(*) from events where position > (select position from relay)")
                .query(Long.class)
                .single();
    }

    /** When the first of those was appended. */
    public Optional<Instant> oldestUnsent() {
        return jdbc.sql("select at from events where position > (select position from relay) order by position limit 1")
                .query((row, number) -> Times.read(row, "at"))
                .optional();
    }

    /** Starts over if this topic has lost records, or any other has. Consumers drop what they already have. */
    public void rewindAfterLoss() throws InterruptedException {
        // The broker is asked last, so that its answer is older than neither.
        Cursor cursor = jdbc.sql("select * from relay").query(Cursor.class).single();
        long known = losses.count();
        TopicEnd end = broker.endOf(Topics.eventsOf(service));
        if (cursor.isAheadOf(end)) {
            losses.noticedAfter(cursor.losses());
            known = Math.max(known, cursor.losses() + 1);
        }
        if (cursor.topicId() == null || cursor.losses() < known) {
            jdbc.sql("""
                    update relay set position = 0, topic_id = :id, end_offset = :end, losses = :known
                    where topic_id is null or losses < :known
                    """)
                    .param("id", end.topicId())
                    .param("end", end.offset())
                    .param("known", known)
                    .update();
        }
        topicChecked = true;
    }

    private boolean hasUnsent() {
        return jdbc.sql("select coalesce(max(position), 0) > (select position from relay) from events")
                .query(Boolean.class)
                .single();
    }

    private void sendBatch() {
        // The row lock makes instances of one service take turns.
        Cursor cursor =
                jdbc.sql("select * from relay for update").query(Cursor.class).single();
        List<Outgoing> batch = jdbc.sql("select * from events where position > ? order by position limit ?")
                .params(cursor.position(), BATCH)
                .query((row, number) -> outgoing(row))
                .list();
        long sent = cursor.position();
        List<Future<RecordMetadata>> receipts = new ArrayList<>();
        for (Outgoing event : batch) {
            receipts.add(broker.send(Topics.eventsOf(service), event.stream(), event.bytes()));
            sent = event.position();
        }
        try {
            advance(cursor, sent, receipts);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void advance(Cursor cursor, long position, List<Future<RecordMetadata>> receipts)
            throws InterruptedException {
        long end = cursor.endOffset();
        for (Future<RecordMetadata> receipt : receipts) {
            RecordMetadata stored = broker.await(receipt);
            if (stored.hasOffset() && stored.offset() < end) {
                losses.noticedAfter(cursor.losses());
                return;
            }
            end = Math.max(end, stored.offset() + 1);
        }
        jdbc.sql("update relay set position = ?, end_offset = ?")
                .params(position, end)
                .update();
    }

    private Outgoing outgoing(ResultSet row) throws SQLException {
        var envelope = new Envelope(
                row.getObject("id", UUID.class),
                row.getString("type"),
                row.getInt("version"),
                service,
                row.getString("stream"),
                row.getLong("sequence"),
                Times.read(row, "at"));
        return new Outgoing(row.getLong("position"), envelope.stream(), envelope.wrap(row.getBytes("data")));
    }
}
