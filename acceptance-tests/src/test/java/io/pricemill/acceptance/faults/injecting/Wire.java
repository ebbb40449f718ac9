package io.pricemill.acceptance.faults.injecting;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** The test's own way to read and write the installation's topics. Each use has new clients, since the broker may be new. */
final class Wire {
    private static final Duration WAIT = Duration.ofSeconds(3);

    private final String servers;
    private final String prefix;

    /** A record, with its topic's name after the installation's prefix. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Sent(String topic, String key, byte[] value) {}

    Wire(String servers, String installation) {
        this.servers = servers;
        this.prefix = "pricemill." + installation + ".";
    }

    boolean answers() {
        try (var consumer = consumer()) {
            consumer.listTopics(WAIT);
            return true;
        }
    }

    /** Up to so many of the last records of each partition. */
    List<Sent> newest(List<String> topics, int most) {
        try (var consumer = consumer()) {
            List<TopicPartition> partitions = topics.stream()
                    .flatMap(topic -> consumer.partitionsFor(prefix + topic).stream())
                    .map(each -> new TopicPartition(each.topic(), each.partition()))
                    .toList();
            consumer.assign(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            ends.forEach((partition, end) -> consumer.seek(partition, Math.max(0, end - most)));
            List<Sent> records = new ArrayList<>();
            while (partitions.stream().anyMatch(each -> consumer.position(each) < ends.get(each))) {
                ConsumerRecords<String, byte[]> batch = consumer.poll(WAIT);
                assertThat(batch).as("records from the broker").isNotEmpty();
                batch.forEach(record ->
                        records.add(new Sent(record.topic().substring(prefix.length()), record.key(), record.value())));
            }
            return records;
        }
    }

    /** Returns once the broker has them all. */
    void send(List<Sent> records) throws Exception {
        Map<String, Object> properties = Map.of(
                ProducerConfig.BOOTSTRAP_SERVERS_CONFIG, servers, ProducerConfig.MAX_BLOCK_MS_CONFIG, WAIT.toMillis());
        try (var producer = new KafkaProducer<>(properties, new StringSerializer(), new ByteArraySerializer())) {
            List<Future<RecordMetadata>> receipts = records.stream()
                    .map(each -> producer.send(new ProducerRecord<>(prefix + each.topic(), each.key(), each.value())))
                    .toList();
            for (Future<RecordMetadata> receipt : receipts) {
                receipt.get();
            }
        }
    }

    private KafkaConsumer<String, byte[]> consumer() {
        Map<String, Object> properties = Map.ofEntries(
                Map.entry(ConsumerConfig.BOOTSTRAP_SERVERS_CONFIG, servers),
                Map.entry(ConsumerConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, (int) WAIT.toMillis()));
        return new KafkaConsumer<>(properties, new StringDeserializer(), new ByteArrayDeserializer());
    }
}
