package io.pricemill.kit.consuming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;

import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.consuming.StaleOffsets.Resume;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class PlacementTest {
    private static final List<TopicPartition> PARTITIONS = List.of(new TopicPartition("pages", 0));

    private final TestClock clock = new TestClock("2026-01-01T00:00:00Z");
    private final Troubles troubles = new Troubles(clock);
    private final MockConsumer<String, byte[]> consumer = new MockConsumer<>("earliest");

    @Test
    void aPlaceThatIsNotFoundIsATroubleAndIsLookedForAgain() {
        consumer.assign(PARTITIONS);
        try (var broker = new Broker(TestServers.broker(), UUID.randomUUID().toString(), Service.VALIDATOR, 1)) {
            var placement = new Placement("validator", new StaleOffsets(broker, Resume.FROM_THE_START), troubles);
            broker.close();

            assertThatRuntimeException().isThrownBy(() -> placement.onPartitionsAssigned(consumer, PARTITIONS));

            clock.advance(Duration.ofMinutes(1));
            assertThat(consumer.shouldRebalance()).isTrue();
            assertThat(troubles.current())
                    .extracting(Heartbeat.Trouble::task)
                    .containsExactly("finding its place in Kafka as validator");

            broker.reconnectAfter(1);
            placement.onPartitionsAssigned(consumer, PARTITIONS);

            assertThat(troubles.current()).isEmpty();
        }
    }
}
