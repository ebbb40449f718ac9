package io.pricemill.kit.broker;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.model.Service;
import io.pricemill.model.servers.BrokerAddress;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** A service's way to send to Kafka. Creating it creates the topics. */
public final class Broker implements AutoCloseable {
    /** A topic that was just created takes a moment to be known. */
    private static final int LOOKS_FOR_A_TOPIC = 50;

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

    /** Pages that come this close together share one request, and one sync of the broker's disk. */
    private static final int PAGES_LINGER_MILLIS = 50;

    private final BrokerAddress address;
    private final String prefix;
    private final Service service;
    private volatile Clients clients;

    public Broker(BrokerAddress address, String installationId, Service service) {
        this(address, installationId, service, 0);
    }

    /** For a broker that has had this many {@link Losses}. */
    public Broker(BrokerAddress address, String installationId, Service service, long losses) {
        this.address = address;
        this.prefix = "pricemill." + installationId + ".";
        this.service = service;
        clients = openClients(losses);
        try {
            createTopics();
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while creating topics", e);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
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
    public Future<RecordMetadata> send(String topic, String key, byte[] value) {
        Clients current = clients;
        return current.producer().send(new ProducerRecord<>(prefix + topic, key, value), current.acknowledged());
    }

    /** Changes when a topic is created anew, as after the loss of Kafka's disk. */
    public String topicId(String topic) throws InterruptedException {
        return requireNonNull(describeTopics().get(prefix + topic)).topicId().toString();
    }

    /** Where a topic of events ends now. */
    public TopicEnd endOf(String topic) throws InterruptedException {
        var only = new TopicPartition(prefix + topic, 0);
        return new TopicEnd(
                topicId(topic),
                requireNonNull(offsets(List.of(only), OffsetSpec.latest()).get(only)));
    }

    /** The offsets that a group, named as on the broker, has committed. */
    public Map<TopicPartition, OffsetAndMetadata> committedBy(String group) throws InterruptedException {
        return await(admin().listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata());
    }

    /** The number of {@link Losses} that this process has recovered from. */
    public long losses() {
        return clients.losses();
    }

    /** Whether this process knows of a loss after that many. It does not ask the broker. */
    public boolean hasLostRecordsAfter(long losses) {
        Clients current = clients;
        return current.losses() != losses || current.acknowledged().isContradicted();
    }

    /** Asks whether the broker still has all that it acknowledged to this process, and creates missing topics. */
    public void lookForLostRecords() throws InterruptedException {
        Acknowledged acknowledged = clients.acknowledged();
        Map<TopicPartition, Long> promised = acknowledged.ends();
        describeTopics();
        offsets(promised.keySet(), OffsetSpec.latest()).forEach((partition, end) -> {
            if (end < requireNonNull(promised.get(partition))) {
                acknowledged.contradict();
            }
        });
    }

    /** Goes on with new clients. What the old ones had not sent fails. */
    public void reconnectAfter(long losses) {
        Clients old = clients;
        clients = openClients(losses);
        old.close();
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

    private Clients openClients(long losses) {
        Map<String, Object> properties = clientProperties(service.code());
        if (service == Service.COLLECTOR) {
            properties.put(ProducerConfig.LINGER_MS_CONFIG, PAGES_LINGER_MILLIS);
        }
        return Clients.open(properties, losses);
    }

    Admin admin() {
        return clients.admin();
    }

    Map<TopicPartition, Long> offsets(Collection<TopicPartition> partitions, OffsetSpec which)
            throws InterruptedException {
        Map<TopicPartition, OffsetSpec> wanted = partitions.stream().collect(toMap(each -> each, each -> which));
        return await(admin().listOffsets(wanted).all()).entrySet().stream()
                .collect(toMap(Map.Entry::getKey, found -> found.getValue().offset()));
    }

    private Map<String, TopicDescription> describeTopics() throws InterruptedException {
        Acknowledged acknowledged = clients.acknowledged();
        List<String> names = Topics.all(prefix).stream().map(NewTopic::name).toList();
        for (int look = 1; ; look++) {
            try {
                return await(admin().describeTopics(names).allTopicNames());
            } catch (OperatorException e) {
                if (look == LOOKS_FOR_A_TOPIC || !causedBy(UnknownTopicOrPartitionException.class, e)) {
                    throw e;
                }
            }
            if (createTopics()) {
                acknowledged.contradict();
            }
            Thread.sleep(BETWEEN_LOOKS.toMillis());
        }
    }

    /** Says whether any was missing. */
    private boolean createTopics() throws InterruptedException {
        boolean anyWasMissing = false;
        for (var created : admin().createTopics(Topics.all(prefix)).values().values()) {
            try {
                await(created);
                anyWasMissing = true;
            } catch (OperatorException e) {
                if (!causedBy(TopicExistsException.class, e)) {
                    throw e;
                }
            }
        }
        return anyWasMissing;
    }

    private static boolean causedBy(Class<? extends Exception> kind, Exception failure) {
        return Failures.chain(failure).anyMatch(kind::isInstance);
    }

    @Override
    public void close() {
        clients.close();
    }
}
