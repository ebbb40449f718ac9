package io.pricemill.kit.heartbeat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.codec.Json;
import io.pricemill.kit.consuming.Listeners;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import io.pricemill.model.jobs.Activity;
import io.pricemill.model.jobs.SystemJob;
import io.pricemill.testkit.TestServers;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.springframework.kafka.listener.MessageListenerContainer;

class HeartbeatsTest {
    @Test
    void aHeartbeatFromAnOlderReleaseIsRead() {
        String older = """
                {"service":"matcher","instance":"one","crawls":[],"troubles":[]}""";

        assertThat(Json.MAPPER.readValue(older, Heartbeat.class))
                .isEqualTo(new Heartbeat(Service.MATCHER, "one", List.of(), List.of(), List.of(), false));
    }

    @Test
    void heartbeatsCarryTheRunningJobAndACleanStopSaysFarewell() throws InterruptedException {
        var activity =
                new Activity(new SystemJob(SystemJob.Kind.IMAGES, null, "changes", Instant.EPOCH), "3 stored", 3, 4);
        var troubles = new Troubles(Clock.systemUTC());
        List<Heartbeat> heard = new CopyOnWriteArrayList<>();
        MessageListenerContainer listener;
        try (var broker = new Broker(TestServers.broker(), UUID.randomUUID().toString(), Service.PUBLISHER);
                var heartbeats = new Heartbeats(
                        Service.PUBLISHER, "one", broker, troubles, List::of, List.of(() -> Optional.of(activity)))) {
            listener = new Listeners(Service.MONITOR, "test", broker, troubles).forHeartbeats(heard::add);
            heartbeats.run();
        }

        listener.start();
        try {
            var working = new Heartbeat(Service.PUBLISHER, "one", List.of(), List.of(), List.of(activity), false);
            await().atMost(Duration.ofSeconds(60))
                    .untilAsserted(() -> assertThat(heard).containsExactly(working, working.asFarewell()));
        } finally {
            listener.stop();
        }
    }
}
