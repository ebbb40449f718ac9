package io.pricemill.kit.broker;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** How far the broker told one producer that each partition goes. A broker that keeps its records never goes back. */
final class Acknowledged implements Callback {
    private final Map<TopicPartition, Long> ends = new ConcurrentHashMap<>();
    private volatile boolean contradicted;

    @Override
    public void onCompletion(RecordMetadata record, @Nullable Exception failure) {
        if (failure == null && record.hasOffset()) {
            Long end = ends.put(new TopicPartition(record.topic(), record.partition()), record.offset() + 1);
            if (end != null && record.offset() < end) {
                contradict();
            }
        }
    }

    Map<TopicPartition, Long> ends() {
        return Map.copyOf(ends);
    }

    void contradict() {
        contradicted = true;
    }

    boolean isContradicted() {
        return contradicted;
    }
}
