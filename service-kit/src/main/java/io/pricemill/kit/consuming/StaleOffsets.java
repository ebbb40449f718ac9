package io.pricemill.kit.consuming;

import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.broker.Broker;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.jspecify.annotations.Nullable;

/**
 * After Kafka has lost records, it gives their offsets to others, so a group's offset may lie past records that it never
 * read. Each commit is therefore marked with the number of losses, and one with another mark is not believed.
 */
record StaleOffsets(Broker broker, Resume resume) {

    /** Where a group goes on in place of a stale offset. */
    enum Resume {
        FROM_THE_START,
        /** For records that are only news. */
        FROM_THE_END
    }

    OffsetAndMetadata marked(long offset) {
        return new OffsetAndMetadata(offset, mark());
    }

    void replace(Consumer<?, ?> consumer, Collection<TopicPartition> assigned) {
        if (broker.losses() == 0 || assigned.isEmpty()) {
            return;
        }
        try {
            List<TopicPartition> stale =
                    staleAmong(assigned, consumer.groupMetadata().groupId());
            if (!stale.isEmpty()) { // To a consumer, no partitions means all.
                // All at once: asking for one position reads the commits of every partition that has none yet.
                seek(consumer, stale);
                consumer.commitSync(
                        stale.stream().collect(toMap(each -> each, each -> marked(consumer.position(each)))));
            }
        } catch (RuntimeException e) { // The consumer keeps the partitions, and seeking needs no broker.
            seek(consumer, assigned);
            throw e;
        }
    }

    /**
     * The consumer itself must never read a stale commit. It would take the leader epoch in it for the newest, and wait
     * for good for a broker that has reached it.
     */
    private List<TopicPartition> staleAmong(Collection<TopicPartition> assigned, String group) {
        try {
            Map<TopicPartition, OffsetAndMetadata> commits = broker.committedBy(group);
            return assigned.stream()
                    .filter(partition -> isStale(commits.get(partition)))
                    .toList();
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        }
    }

    private boolean isStale(@Nullable OffsetAndMetadata commit) {
        return commit != null && !commit.metadata().equals(mark());
    }

    private void seek(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        if (resume == Resume.FROM_THE_START) {
            consumer.seekToBeginning(partitions);
        } else {
            consumer.seekToEnd(partitions);
        }
    }

    private String mark() {
        return broker.losses() == 0 ? "" : "after loss " + broker.losses();
    }
}
