package io.pricemill.monitor.watch;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Topics;
import io.pricemill.model.Service;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsResult.ListOffsetsResultInfo;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.springframework.stereotype.Component;

/** Asks Kafka whether pages or verdicts are still on their way. Offsets are committed after the work, so they can tell. */
@Component
class PagesInTransit {
    private final Broker broker;

    PagesInTransit(Broker broker) {
        this.broker = broker;
    }

    boolean any() throws InterruptedException {
        Admin admin = Admin.create(broker.clientProperties("monitor-transit"));
        try {
            return isBehind(admin, Service.VALIDATOR, Topics.PAGES)
                    || isBehind(admin, Service.MONITOR, Topics.eventsOf(Service.VALIDATOR));
        } finally {
            admin.close(Duration.ZERO);
        }
    }

    private boolean isBehind(Admin admin, Service reader, String topic) throws InterruptedException {
        List<TopicPartition> partitions = partitionsOf(admin, broker.prefix() + topic);
        Map<TopicPartition, ListOffsetsResultInfo> starts = offsets(admin, partitions, OffsetSpec.earliest());
        Map<TopicPartition, ListOffsetsResultInfo> ends = offsets(admin, partitions, OffsetSpec.latest());
        Map<TopicPartition, OffsetAndMetadata> committed = broker.await(
                admin.listConsumerGroupOffsets(broker.prefix() + reader.code()).partitionsToOffsetAndMetadata());
        return partitions.stream().anyMatch(partition -> {
            OffsetAndMetadata done = committed.get(partition);
            // Records that have expired will never be read.
            long next = Math.max(requireNonNull(starts.get(partition)).offset(), done == null ? 0 : done.offset());
            return next < requireNonNull(ends.get(partition)).offset();
        });
    }

    private List<TopicPartition> partitionsOf(Admin admin, String topic) throws InterruptedException {
        Map<String, TopicDescription> topics =
                broker.await(admin.describeTopics(List.of(topic)).allTopicNames());
        return requireNonNull(topics.get(topic)).partitions().stream()
                .map(partition -> new TopicPartition(topic, partition.partition()))
                .toList();
    }

    private Map<TopicPartition, ListOffsetsResultInfo> offsets(
            Admin admin, List<TopicPartition> partitions, OffsetSpec which) throws InterruptedException {
        Map<TopicPartition, OffsetSpec> asked = partitions.stream().collect(toMap(each -> each, each -> which));
        return broker.await(admin.listOffsets(asked).all());
    }
}
