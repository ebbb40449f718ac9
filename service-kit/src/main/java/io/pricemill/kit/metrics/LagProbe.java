package io.pricemill.kit.metrics;

import static java.util.Objects.requireNonNull;

import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.GroupProgress;
import java.util.List;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.MessageListenerContainer;

/** How far this service's consumers are behind. The broker is asked, since a consumer that is stuck cannot say. */
public record LagProbe(Broker broker, List<MessageListenerContainer> listeners) implements Probe {

    @Override
    public String name() {
        return "kafka";
    }

    @Override
    public void read(Readings readings) throws InterruptedException {
        readings.add("pricemill.kafka.losses", (double) broker.losses());
        for (MessageListenerContainer listener : listeners) {
            ContainerProperties consumer = listener.getContainerProperties();
            List<String> topics = List.of(requireNonNull(consumer.getTopics()));
            for (GroupProgress progress : GroupProgress.of(requireNonNull(consumer.getGroupId()), topics, broker)) {
                readings.add("pricemill.consumer.lag.records", (double) progress.lag(), "topic", progress.topic());
                readings.add("pricemill.consumer.offset", (double) progress.offset(), "topic", progress.topic());
            }
        }
    }
}
