package io.pricemill.kit.broker;

import static java.util.Objects.requireNonNull;

import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.model.Service;
import io.pricemill.model.servers.BrokerAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** A service's way to send to Kafka. Creating it creates the topics. */
public final class Broker implements AutoCloseable {
    private static final Duration CONNECT_WAIT = Duration.ofSeconds(30);
    private static final Duration CLOSE_WAIT = Duration.ofSeconds(1);
    private static final int BUFFER_BYTES = 8 << 20;

    private final BrokerAddress address;
    private final String prefix;
    private final Admin admin;
    private final KafkaProducer<String, byte[]> producer;

    public Broker(BrokerAddress address, String installationId, Service service) {
        this.address = address;
        this.prefix = "pricemill." + installationId + ".";
        Map<String, Object> properties = clientProperties(service.code());
        properties.put(CommonClientConfigs.DEFAULT_API_TIMEOUT_MS_CONFIG, (int) CONNECT_WAIT.toMillis());
        admin = Admin.create(properties);
        try {
            createTopics();
        } catch (RuntimeException e) {
            admin.close(Duration.ZERO);
            throw e;
        }
        properties.put(ProducerConfig.ACKS_CONFIG, "all");
        properties.put(ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG, true);
        properties.put(ProducerConfig.COMPRESSION_TYPE_CONFIG, "zstd");
        properties.put(ProducerConfig.BUFFER_MEMORY_CONFIG, BUFFER_BYTES);
        producer = new KafkaProducer<>(properties, new StringSerializer(), new ByteArraySerializer());
    }

    /** What the names of this installation's topics and consumer groups start with. */
    public String prefix() {
        return prefix;
    }

    /** What any client of this broker starts from. */
    public Map<String, Object> clientProperties(String client) {
        Map<String, Object> properties = new HashMap<>(address.clientProperties());
        properties.put(CommonClientConfigs.CLIENT_ID_CONFIG, "pricemill-" + client);
        properties.put(CommonClientConfigs.METRIC_REPORTER_CLASSES_CONFIG, "");
        properties.put(CommonClientConfigs.ENABLE_METRICS_PUSH_CONFIG, false);
        properties.put(CommonClientConfigs.RETRY_BACKOFF_MAX_MS_CONFIG, 250);
        return properties;
    }

    /** Sends a record. Pass the result to {@link #await} to know that the broker has it. */
    public Future<?> send(String topic, String key, byte[] value) {
        return producer.send(new ProducerRecord<>(prefix + topic, key, value));
    }

    /** Changes when a topic is created anew, as after the loss of Kafka's disk. */
    public String topicId(String topic) throws InterruptedException {
        var topics = await(admin.describeTopics(List.of(prefix + topic)).allTopicNames());
        return requireNonNull(topics.get(prefix + topic)).topicId().toString();
    }

    public <T> T await(Future<T> answer) throws InterruptedException {
        try {
            return answer.get();
        } catch (ExecutionException e) {
            throw new OperatorException(
                    "Kafka at %s failed: %s. Check that it runs, and its address and password."
                            .formatted(address, Failures.describe(e)),
                    e);
        }
    }

    Admin admin() {
        return admin;
    }

    private void createTopics() {
        try {
            for (var created : admin.createTopics(Topics.all(prefix)).values().values()) {
                try {
                    await(created);
                } catch (OperatorException e) {
                    if (Failures.chain(e).noneMatch(TopicExistsException.class::isInstance)) {
                        throw e;
                    }
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while creating topics", e);
        }
    }

    @Override
    public void close() {
        producer.close(CLOSE_WAIT);
        admin.close(Duration.ZERO);
    }
}
