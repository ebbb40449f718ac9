package io.pricemill.embedded;

import io.pricemill.model.servers.BrokerAddress;
import io.pricemill.model.servers.DatabaseAddress;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Stores one value in either server and reads it back. */
final class Notes {
    private static final String TOPIC = "notes";

    private Notes() {}

    static void store(DatabaseAddress database, String value) throws SQLException {
        try (Connection connection = connect(database)) {
            connection.createStatement().execute("create table notes (note text)");
            var insert = connection.prepareStatement("insert into notes values (?)");
            insert.setString(1, value);
            insert.execute();
        }
    }

    static String read(DatabaseAddress database) throws SQLException {
        return query(database, "select note from notes");
    }

    static String query(DatabaseAddress database, String sql) throws SQLException {
        try (Connection connection = connect(database)) {
            var rows = connection.createStatement().executeQuery(sql);
            rows.next();
            return rows.getString(1);
        }
    }

    static void store(BrokerAddress broker, String value) throws Exception {
        try (Admin admin = Admin.create(broker.clientProperties())) {
            admin.createTopics(List.of(new NewTopic(TOPIC, 1, (short) 1))).all().get();
        }
        send(broker, new ProducerRecord<>(TOPIC, value));
    }

    static void send(BrokerAddress broker, ProducerRecord<String, String> record) throws Exception {
        var text = new StringSerializer();
        try (var producer = new KafkaProducer<>(broker.clientProperties(), text, text)) {
            producer.send(record).get();
        }
    }

    static String read(BrokerAddress broker) {
        var text = new StringDeserializer();
        try (var consumer = new KafkaConsumer<>(broker.clientProperties(), text, text)) {
            consumer.assign(List.of(new TopicPartition(TOPIC, 0)));
            consumer.seekToBeginning(consumer.assignment());
            return consumer.poll(Duration.ofMinutes(1)).iterator().next().value();
        }
    }

    private static Connection connect(DatabaseAddress database) throws SQLException {
        return DriverManager.getConnection(database.url(), database.user(), database.password());
    }
}
