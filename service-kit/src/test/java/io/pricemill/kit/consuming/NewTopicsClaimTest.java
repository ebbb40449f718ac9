package io.pricemill.kit.consuming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.Service;
import io.pricemill.testkit.TestServers;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.kafka.listener.MessageListenerContainer;

class NewTopicsClaimTest {
    @AutoClose
    private final Broker broker =
            new Broker(TestServers.broker(), UUID.randomUUID().toString(), Service.COLLECTOR);

    @Test
    void aListenerThatRestartsWithAnotherTopicReadsIt() throws InterruptedException {
        String old = Topics.eventsOf(Service.MONITOR);
        String added = Topics.eventsOf(Service.PUBLISHER);

        assertReads(old, Set.of(old));
        assertReads(added, Set.of(old, added));
    }

    private void assertReads(String topic, Set<String> subscribed) throws InterruptedException {
        List<Incoming> read = new CopyOnWriteArrayList<>();
        var listeners = new Listeners(Service.COLLECTOR, "same", broker, new Troubles(Clock.systemUTC()));
        MessageListenerContainer listener = listeners.container("test", subscribed, read::addAll);
        broker.await(broker.send(topic, "key", new byte[1]));
        listener.start();
        try {
            await().atMost(Duration.ofSeconds(30))
                    .untilAsserted(() -> assertThat(read).map(Incoming::topic).contains(topic));
        } finally {
            listener.stop();
        }
    }
}
