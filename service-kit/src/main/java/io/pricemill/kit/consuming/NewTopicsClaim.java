package io.pricemill.kit.consuming;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.Set;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.springframework.kafka.listener.ConsumerAwareRebalanceListener;

/**
 * Kafka hands a restarted static member its old partitions, even if it now subscribes to more topics, as after an
 * upgrade or with images switched on. It would never read those, so this asks for a rebalance.
 */
final class NewTopicsClaim implements ConsumerAwareRebalanceListener {
    /** Asked once, since another instance may rightly hold a whole topic. */
    private boolean checked;

    @Override
    public void onPartitionsAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        Set<String> assigned = partitions.stream().map(TopicPartition::topic).collect(toSet());
        if (!checked && !assigned.containsAll(consumer.subscription())) {
            consumer.enforceRebalance("a subscribed topic is not assigned");
        }
        checked = true;
    }
}
