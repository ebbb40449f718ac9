package io.pricemill.kit.broker;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * Kafka's clients between two losses. They remember producer ids and leader epochs, which a broker that has lost its
 * records gives out again, so they are replaced after each.
 *
 * @param losses how many were known when these were made
 */
record Clients(Admin admin, KafkaProducer<String, byte[]> producer, Acknowledged acknowledged, long losses) {
    private static final Duration CONNECT_WAIT = Duration.ofSeconds(30);
    private static final Duration CLOSE_WAIT = Duration.ofSeconds(1);
    private static final int BATCH_BYTES = 128 << 10;
    private static final int BUFFER_BYTES = 8 << 20;

    static Clients open(Map<String, Object> common, long losses) {
        Map<String, Object> properties = new HashMap<>(common);
        properties.put(CommonClientConfigs.DEFAULT_API_TIMEOUT_MS_CONFIG, (int) CONNECT_WAIT.toMillis());
        Admin admin = Admin.create(properties);
        properties.put(ProducerConfig.ACKS_CONFIG, "all");
        properties.put(ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG, true);
        properties.put(ProducerConfig.COMPRESSION_TYPE_CONFIG, "zstd");
        properties.put(ProducerConfig.COMPRESSION_ZSTD_LEVEL_CONFIG, 1);
        // The broker syncs each batch to its disk.
        properties.put(ProducerConfig.BATCH_SIZE_CONFIG, BATCH_BYTES);
        properties.put(ProducerConfig.BUFFER_MEMORY_CONFIG, BUFFER_BYTES);
        try {
            var producer = new KafkaProducer<>(properties, new StringSerializer(), new ByteArraySerializer());
            return new Clients(admin, producer, new Acknowledged(), losses);
        } catch (RuntimeException e) {
            admin.close(Duration.ZERO);
            throw e;
        }
    }

    void close() {
        producer.close(CLOSE_WAIT);
        admin.close(Duration.ZERO);
    }
}
