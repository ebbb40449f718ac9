package io.pricemill.kit.events;

import io.pricemill.kit.broker.Broker;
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
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Sends committed events to the service's topic, in order and at least once. */
public final class Relay implements Task {
    private static final int BATCH = 32;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Outgoing(long position, String stream, byte[] bytes) {}

    private final Service service;
    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final Broker broker;
    private boolean topicChecked;

    public Relay(Service service, DataSource database, Broker broker) {
        this.service = service;
        this.jdbc = JdbcClient.create(database);
        this.transactions = new TransactionTemplate(new JdbcTransactionManager(database));
        this.broker = broker;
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
            rewindIfTopicIsNew();
            topicChecked = true;
        }
        while (backlog() > 0 && !Thread.currentThread().isInterrupted()) {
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

    /** A new topic holds none of what was sent. Consumers drop what they already have. */
    private void rewindIfTopicIsNew() throws InterruptedException {
        jdbc.sql("update relay set position = 0, topic_id = :id where topic_id is distinct from :id")
                .param("id", broker.topicId(Topics.eventsOf(service)))
                .update();
    }

    private void sendBatch() {
        // The row lock makes instances of one service take turns.
        long sent = jdbc.sql("select position from relay for update")
                .query(Long.class)
                .single();
        List<Outgoing> batch = jdbc.sql("select * from events where position > ? order by position limit ?")
                .params(sent, BATCH)
                .query((row, number) -> outgoing(row))
                .list();
        List<Future<?>> receipts = new ArrayList<>();
        for (Outgoing event : batch) {
            receipts.add(broker.send(Topics.eventsOf(service), event.stream(), event.bytes()));
            sent = event.position();
        }
        try {
            for (Future<?> receipt : receipts) {
                broker.await(receipt);
            }
            jdbc.sql("update relay set position = ?").param(sent).update();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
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
        return new Outgoing(row.getLong("position"), envelope.stream(), envelope.wrap(row.getString("data")));
    }
}
