package io.pricemill.validator.runs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.codec.Binary;
import io.pricemill.model.pages.RawRecord;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.utils.Utils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;

/** Looks through the raw pages that Kafka still has. Its consumer is in no group, so the listener is not disturbed. */
@Component
class KeptPages {
    private static final Logger LOG = LoggerFactory.getLogger(KeptPages.class);
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(30);

    private final Broker broker;

    KeptPages(Broker broker) {
        this.broker = broker;
    }

    /** Hands over one run's records, oldest first, until there are no more or the reader says that it has enough. */
    void scan(String shop, long run, Predicate<RawRecord> isEnough) {
        String topic = broker.prefix() + Topics.PAGES;
        try (var consumer = new KafkaConsumer<>(properties(), new StringDeserializer(), new ByteArrayDeserializer())) {
            int partitions = consumer.partitionsFor(topic).size();
            if (partitions == 0) {
                return;
            }
            // Where a producer puts a record with this key.
            var partition =
                    new TopicPartition(topic, Utils.toPositive(Utils.murmur2(shop.getBytes(UTF_8))) % partitions);
            consumer.assign(List.of(partition));
            long end = requireNonNull(consumer.endOffsets(List.of(partition)).get(partition));
            for (long position = consumer.position(partition);
                    position < end;
                    position = movedOn(consumer, partition, position)) {
                for (ConsumerRecord<String, byte[]> record : consumer.poll(LONGEST_SILENCE)) {
                    if (shop.equals(record.key())
                            && parse(record)
                                    .filter(raw -> raw.run() == run)
                                    .filter(isEnough)
                                    .isPresent()) {
                        return;
                    }
                }
            }
        }
    }

    private static long movedOn(KafkaConsumer<?, ?> consumer, TopicPartition partition, long from) {
        long position = consumer.position(partition);
        if (position == from) {
            throw new TimeoutException("Kafka sent no page for " + LONGEST_SILENCE.toSeconds() + " seconds");
        }
        return position;
    }

    /** The listener has parked what cannot be parsed. If it was a page of this run, the run is found incomplete. */
    private static Optional<RawRecord> parse(ConsumerRecord<String, byte[]> record) {
        try {
            return Optional.ofNullable(record.value()).map(bytes -> Binary.read(bytes, RawRecord.class));
        } catch (JacksonException e) {
            LOG.debug("Passing over the record at offset {}", record.offset(), e);
            return Optional.empty();
        }
    }

    private Map<String, Object> properties() {
        Map<String, Object> properties = broker.clientProperties("validator-rereader");
        properties.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        properties.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        // Closing waits for a fetch that the broker is holding back.
        properties.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 0);
        return properties;
    }
}
