package io.pricemill.kit.consuming;

import io.pricemill.kit.work.Troubles;
import java.util.Collection;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.springframework.kafka.listener.ConsumerAwareRebalanceListener;

/** Puts a consumer in its place in the partitions that it is given. Until that works, it is a trouble and is tried again. */
final class Placement implements ConsumerAwareRebalanceListener {
    private final String task;
    private final StaleOffsets offsets;
    private final Troubles troubles;
    private final NewTopicsClaim claim = new NewTopicsClaim();

    Placement(String listener, StaleOffsets offsets, Troubles troubles) {
        this.task = "finding its place in Kafka as " + listener;
        this.offsets = offsets;
        this.troubles = troubles;
    }

    @Override
    public void onPartitionsAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        try {
            offsets.replace(consumer, partitions);
        } catch (RuntimeException e) {
            troubles.failing(task, e);
            consumer.enforceRebalance("its place was not found");
            throw e;
        }
        troubles.clear(task);
        claim.onPartitionsAssigned(consumer, partitions);
    }
}
