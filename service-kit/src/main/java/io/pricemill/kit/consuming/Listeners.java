package io.pricemill.kit.consuming;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.codec.Binary;
import io.pricemill.kit.codec.Json;
import io.pricemill.kit.consuming.StaleOffsets.Resume;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.PlainText;
import io.pricemill.model.Service;
import io.pricemill.model.images.ImagePart;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.listener.BatchMessageListener;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.kafka.listener.MessageListenerContainer;
import org.springframework.util.backoff.ExponentialBackOff;
import tools.jackson.core.JacksonException;

/** Makes Kafka listeners that commit offsets only after their work, and never give up on a batch. */
public final class Listeners {
    private static final Logger LOG = LoggerFactory.getLogger(Listeners.class);
    private static final Duration SESSION = Duration.ofSeconds(20);
    private static final Duration LONGEST_BATCH = Duration.ofHours(1);
    private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(10);
    private static final int FETCH_BYTES = 16 << 20;
    private static final int LONGEST_KEY = 200;

    private final Service service;
    private final String instance;
    private final Broker broker;
    private final Troubles troubles;

    public Listeners(Service service, String instance, Broker broker, Troubles troubles) {
        this.service = service;
        this.instance = instance;
        this.broker = broker;
        this.troubles = troubles;
    }

    public MessageListenerContainer feeding(Dispatcher dispatcher) {
        return container(service.code(), dispatcher.topics(), dispatcher::dispatch);
    }

    /** Needs no database, so that heartbeats are still heard when it is down. */
    public MessageListenerContainer forHeartbeats(Consumer<Heartbeat> listener) {
        return container(service.code() + "-heartbeats", Set.of(Topics.HEARTBEATS), Resume.FROM_THE_END, batch -> {
            for (Incoming record : batch) {
                try {
                    listener.accept(Json.MAPPER.readValue(record.payload(), Heartbeat.class));
                } catch (JacksonException e) {
                    LOG.warn("Unreadable heartbeat from {}, which counts as silence", record.key(), e);
                }
            }
        });
    }

    /** On a thread of its own and outside the service's transaction, so that no other topic waits behind images. */
    public MessageListenerContainer forImages(Consumer<ImagePart> listener) {
        return container(service.code() + "-images", Set.of(Topics.IMAGES), batch -> {
            for (Incoming record : batch) {
                try {
                    listener.accept(Binary.read(record.payload(), ImagePart.class));
                } catch (JacksonException e) {
                    LOG.warn("Unreadable part of the image {}, which will be asked for again", record.key(), e);
                }
            }
        });
    }

    MessageListenerContainer container(String name, Set<String> topics, Consumer<List<Incoming>> work) {
        return container(name, topics, Resume.FROM_THE_START, work);
    }

    private MessageListenerContainer container(
            String name, Set<String> topics, Resume afterLoss, Consumer<List<Incoming>> work) {
        String task = "consuming as " + name;
        BatchMessageListener<String, byte[]> listener = records -> {
            try {
                work.accept(records.stream().map(this::incoming).toList());
                troubles.clear(task);
            } catch (RuntimeException e) {
                LOG.warn("Failed while {}; trying again", task, e);
                troubles.failing(task, e);
                throw e;
            }
        };
        var properties = new ContainerProperties(
                topics.stream().map(topic -> broker.prefix() + topic).toArray(String[]::new));
        properties.setMessageListener(listener);
        var offsets = new StaleOffsets(broker, afterLoss);
        properties.setOffsetAndMetadataProvider((group, offset) -> offsets.marked(offset));
        properties.setConsumerRebalanceListener(new Placement(name, offsets, troubles));
        properties.setGroupId(broker.prefix() + name);
        properties.setAckMode(ContainerProperties.AckMode.BATCH);
        // Without this, one refused login would stop the listener for good.
        properties.setAuthExceptionRetryInterval(LONGEST_PAUSE);
        var consumers = new DefaultKafkaConsumerFactory<>(
                consumerProperties(name), new StringDeserializer(), new ByteArrayDeserializer());
        var container = new KafkaMessageListenerContainer<>(consumers, properties);
        container.setCommonErrorHandler(retryForever());
        return container;
    }

    /** The default handler logs and skips a batch after ten tries, or at once for some exceptions. */
    private static DefaultErrorHandler retryForever() {
        var backOff = new ExponentialBackOff(FIRST_PAUSE.toMillis(), 2);
        backOff.setMaxInterval(LONGEST_PAUSE.toMillis());
        var handler = new DefaultErrorHandler(
                (record, failure) -> {
                    throw new IllegalStateException("Records are never skipped", failure);
                },
                backOff);
        handler.setClassifications(Map.of(), true);
        return handler;
    }

    private Map<String, Object> consumerProperties(String name) {
        Map<String, Object> properties = broker.clientProperties(name + "-consumer");

        properties.put(ConsumerConfig.GROUP_PROTOCOL_CONFIG, "classic");
        // A restarted instance takes its own place at once, without waiting for its old session to expire.
        properties.put(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG, instance);
        properties.put(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, (int) SESSION.toMillis());
        properties.put(ConsumerConfig.MAX_POLL_INTERVAL_MS_CONFIG, (int) LONGEST_BATCH.toMillis());
        properties.put(
                ConsumerConfig.CONNECTIONS_MAX_IDLE_MS_CONFIG,
                LONGEST_BATCH.multipliedBy(2).toMillis());
        properties.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        properties.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        properties.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        properties.put(ConsumerConfig.FETCH_MAX_BYTES_CONFIG, FETCH_BYTES);
        if (service == Service.VALIDATOR) {
            // With a backlog it finishes one partition's shops first, so that the matcher can begin.
            properties.put(ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG, FETCH_BYTES);
        }
        return properties;
    }

    private Incoming incoming(ConsumerRecord<String, byte[]> record) {
        String key = PlainText.oneLine(requireNonNullElse(record.key(), ""), LONGEST_KEY);
        return new Incoming(
                record.topic().substring(broker.prefix().length()),
                key,
                requireNonNullElse(record.value(), new byte[0]));
    }
}
