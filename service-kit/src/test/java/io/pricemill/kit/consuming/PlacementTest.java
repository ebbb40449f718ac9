package io.pricemill.kit.consuming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;
import static org.awaitility.Awaitility.await;

import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.consuming.StaleOffsets.Resume;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class PlacementTest {
    private static final List<String> SHOPS = List.of("alder", "birch", "cedar", "damson", "elm", "fir");
    private static final List<TopicPartition> PARTITIONS = List.of(new TopicPartition("pages", 0));

    private final TestClock clock = new TestClock("2026-01-01T00:00:00Z");
    private final Troubles troubles = new Troubles(clock);
    private final MockConsumer<String, byte[]> consumer = new MockConsumer<>("earliest");

    @Test
    void commitsFromBeforeALossStallNothingThoughTheyNameALeaderEpochThatTheBrokerNeverHad() throws Exception {
        try (var broker = brokerAfterALoss();
                Admin admin = Admin.create(broker.clientProperties("test"))) {
            // A consumer that has not yet heard of the loss commits its old places to the new broker.
            Map<TopicPartition, OffsetAndMetadata> oldPlaces = new HashMap<>();
            for (String shop : SHOPS) {
                RecordMetadata page = broker.await(broker.send(Topics.PAGES, shop, new byte[1]));
                oldPlaces.put(
                        new TopicPartition(page.topic(), page.partition()),
                        new OffsetAndMetadata(148, Optional.of(2), ""));
            }
            assertThat(oldPlaces).hasSizeGreaterThan(1);
            broker.await(admin.alterConsumerGroupOffsets(broker.prefix() + "validator", oldPlaces)
                    .all());
            List<Incoming> read = new CopyOnWriteArrayList<>();
            var listener = new Listeners(Service.VALIDATOR, "test", broker, troubles)
                    .container("validator", Set.of(Topics.PAGES), read::addAll);

            listener.start();

            try {
                await().atMost(Duration.ofSeconds(30))
                        .untilAsserted(
                                () -> assertThat(read).map(Incoming::key).containsExactlyInAnyOrderElementsOf(SHOPS));
            } finally {
                listener.stop();
            }
        }
    }

    @Test
    void aPlaceThatIsNotFoundIsATroubleAndIsLookedForAgain() {
        consumer.assign(PARTITIONS);
        try (var broker = brokerAfterALoss()) {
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

    private static Broker brokerAfterALoss() {
        return new Broker(TestServers.broker(), UUID.randomUUID().toString(), Service.VALIDATOR, 1);
    }
}
