package io.pricemill.kit.broker;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * How far a consumer group has come in a topic, summed over its partitions.
 *
 * @param topic without the installation's prefix
 * @param lag the records that wait; expired ones do not
 */
public record GroupProgress(String topic, long offset, long lag) {

    /** The group and the topics are named as on the broker. */
    public static List<GroupProgress> of(String group, List<String> topics, Broker broker) throws InterruptedException {
        Admin admin = broker.admin();
        List<TopicPartition> partitions = broker
                .await(admin.describeTopics(topics).allTopicNames())
                .values()
                .stream()
                .flatMap(GroupProgress::partitionsOf)
                .toList();
        // The ends come last, so that no offset is past its end, unless Kafka has lost records.
        var committed = broker.committedBy(group);
        var starts = broker.offsets(partitions, OffsetSpec.earliest());
        var ends = broker.offsets(partitions, OffsetSpec.latest());

        Map<String, GroupProgress> byTopic = new TreeMap<>();
        for (TopicPartition partition : partitions) {
            OffsetAndMetadata commit = committed.get(partition);
            long offset = commit == null ? 0 : commit.offset();
            long next = Math.max(offset, requireNonNull(starts.get(partition)));
            long lag = Math.max(requireNonNull(ends.get(partition)) - next, 0);
            String topic = partition.topic().substring(broker.prefix().length());
            byTopic.merge(topic, new GroupProgress(topic, offset, lag), GroupProgress::plus);
        }
        return List.copyOf(byTopic.values());
    }

    private GroupProgress plus(GroupProgress other) {
        return new GroupProgress(topic, offset + other.offset, lag + other.lag);
    }

    private static Stream<TopicPartition> partitionsOf(TopicDescription topic) {
        return topic.partitions().stream().map(each -> new TopicPartition(topic.name(), each.partition()));
    }
}
