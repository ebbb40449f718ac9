package io.pricemill.kit.consuming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.embedded.EmbeddedBroker;
import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Losses;
import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.events.Relay;
import io.pricemill.kit.sql.Database;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent.AcceptRequested;
import io.pricemill.model.servers.BrokerAddress;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.testkit.TestServers;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.kafka.listener.MessageListenerContainer;
import org.springframework.util.FileSystemUtils;

/** A monitor's events reach a collector, whatever the broker between them forgets. */
class LossRecoveryTest {
    private static final Duration WAIT = Duration.ofSeconds(90);

    private final DatabaseAddress database = TestServers.newDatabase();
    private final String installation = UUID.randomUUID().toString();
    private final List<Long> effects = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    @AutoClose
    private EmbeddedBroker kafka;

    @Test
    void runningServicesGoOnWithABrokerThatComesBackFromAnOlderCopyAndThenEmpty() throws Exception {
        kafka = EmbeddedBroker.start(folder.resolve("kafka"));
        try (var monitor = new Running(Service.MONITOR, kafka.address());
                var collector = new Running(Service.COLLECTOR, kafka.address())) {
            collector.listener.start();
            monitor.send(1, 2);
            awaitEffects(2);
            FileSystemUtils.copyRecursively(folder.resolve("kafka/data"), folder.resolve("copy"));
            monitor.send(3, 4);
            awaitEffects(4);

            comeBackWith(folder.resolve("copy"));
            monitor.recovery.run();
            collector.recovery.run();
            monitor.send(5, 6);
            awaitEffects(6);
            assertThat(monitor.losses.count()).isEqualTo(1);

            comeBackWith(folder.resolve("nothing"));
            collector.recovery.run();
            monitor.recovery.run();
            monitor.send(7, 8);
            awaitEffects(8);
            assertThat(monitor.losses.count()).isEqualTo(2);
            assertThat(collector.dispatcher.parkedCount()).isZero();
        }
    }

    @Test
    void anOffsetPastALostTailHidesNoEventThoughTheTopicHasGrownPastItAgain() throws Exception {
        try (var monitor = new Running(Service.MONITOR, TestServers.broker());
                var collector = new Running(Service.COLLECTOR, TestServers.broker());
                Admin admin = Admin.create(monitor.broker.clientProperties("test"))) {
            monitor.append(1, 3);
            monitor.relay.rewindAfterLoss();
            // As if the topic had ended at 3 and the group had read 2 of those, and then a power cut took them all.
            monitor.jdbc.sql("update relay set position = 3, end_offset = 3").update();
            String prefix = monitor.broker.prefix();
            var partition = new TopicPartition(prefix + Topics.eventsOf(Service.MONITOR), 0);
            admin.alterConsumerGroupOffsets(prefix + "collector", Map.of(partition, new OffsetAndMetadata(2)))
                    .all()
                    .get();

            monitor.send(4, 5);
            collector.recovery.run();
            collector.listener.start();

            awaitEffects(5);
            assertThat(collector.dispatcher.parkedCount()).isZero();
        }
    }

    @Test
    void lostPagesAreNoticedThoughNoEventIsLost() throws Exception {
        try (var collector = new Running(Service.COLLECTOR, TestServers.broker());
                Admin admin = Admin.create(collector.broker.clientProperties("test"))) {
            Broker broker = collector.broker;
            broker.await(broker.send(Topics.PAGES, "alder", new byte[1]));
            collector.recovery.run();
            assertThat(broker.hasLostRecordsAfter(0)).isFalse();

            admin.deleteTopics(List.of(broker.prefix() + Topics.PAGES)).all().get();

            await().atMost(WAIT).ignoreExceptions().until(() -> {
                collector.recovery.run();
                return collector.losses.count() == 1;
            });
            assertThat(broker.hasLostRecordsAfter(0)).isTrue();
            assertThat(broker.hasLostRecordsAfter(1)).isFalse();
        }
    }

    private void comeBackWith(Path data) throws IOException {
        int port = Integer.parseInt(kafka.address().servers().replaceFirst(".*:", ""));
        kafka.close();
        FileSystemUtils.deleteRecursively(folder.resolve("kafka/data"));
        if (data.toFile().exists()) {
            FileSystemUtils.copyRecursively(data, folder.resolve("kafka/data"));
        }
        kafka = EmbeddedBroker.start(folder.resolve("kafka"), port);
    }

    private void awaitEffects(long last) {
        List<Long> each = LongStream.rangeClosed(1, last).boxed().toList();
        await().atMost(WAIT).untilAsserted(() -> assertThat(effects).isEqualTo(each));
    }

    /** One service's share of the kit. */
    private final class Running implements AutoCloseable {
        final HikariDataSource schema;
        final JdbcClient jdbc;
        final Losses losses;
        final Broker broker;
        final EventLog log;
        final Relay relay;
        final Dispatcher dispatcher;
        final MessageListenerContainer listener;
        final LossRecovery recovery;

        Running(Service service, BrokerAddress address) {
            schema = Database.connect(database, service, "test");
            Database.migrate(schema, service);
            jdbc = JdbcClient.create(schema);
            losses = new Losses(jdbc);
            broker = new Broker(address, installation, service);
            log = new EventLog(service, schema, event -> {}, Clock.systemUTC());
            relay = new Relay(service, schema, broker);
            var troubles = new Troubles(Clock.systemUTC());
            Subscription subscription =
                    new Inbox(jdbc).from(Service.MONITOR).on(AcceptRequested.class, event -> effects.add(event.run()));
            dispatcher = new Dispatcher(List.of(subscription), log, jdbc, troubles);
            listener = new Listeners(service, "test", broker, troubles).feeding(dispatcher);
            recovery = new LossRecovery(broker, losses, relay, List.of(listener));
        }

        void append(long first, long last) {
            LongStream.rangeClosed(first, last).forEach(run -> log.append(new AcceptRequested("alder", run)));
        }

        void send(long first, long last) throws InterruptedException {
            append(first, last);
            relay.run();
        }

        @Override
        public void close() {
            listener.stop();
            broker.close();
            schema.close();
        }
    }
}
