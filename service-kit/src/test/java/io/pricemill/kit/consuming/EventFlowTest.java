package io.pricemill.kit.consuming;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.codec.Envelope;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.events.Relay;
import io.pricemill.kit.metrics.LagProbe;
import io.pricemill.kit.metrics.OutboxProbe;
import io.pricemill.kit.metrics.Probe;
import io.pricemill.kit.metrics.Probes;
import io.pricemill.kit.sql.Database;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent;
import io.pricemill.model.events.MonitorEvent.AcceptRequested;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.kafka.listener.MessageListenerContainer;

/** A monitor's events reach a collector through a real outbox, broker and inbox. */
class EventFlowTest {
    private static final Duration WAIT = Duration.ofSeconds(60);

    private final String alder = "alder";
    private final String birch = "birch";
    private final DatabaseAddress address = TestServers.newDatabase();
    private final Troubles troubles = new Troubles(Clock.systemUTC());
    private final AtomicReference<Consumer<AcceptRequested>> fault = new AtomicReference<>(event -> {});

    @AutoClose
    private final HikariDataSource producerSchema = schema(Service.MONITOR);

    @AutoClose
    private final HikariDataSource consumerSchema = schema(Service.COLLECTOR);

    @AutoClose
    private final Broker broker =
            new Broker(TestServers.broker(), UUID.randomUUID().toString(), Service.MONITOR);

    private final JdbcClient consumerSql = JdbcClient.create(consumerSchema);
    private final EventLog producer = new EventLog(Service.MONITOR, producerSchema, event -> {}, Clock.systemUTC());
    private final Relay relay = new Relay(Service.MONITOR, producerSchema, broker);
    private Dispatcher dispatcher;
    private MessageListenerContainer listener;

    @BeforeEach
    void startConsumer() {
        consumerSql
                .sql("create table effects (place serial, shop text, run bigint)")
                .update();
        Subscription subscription = new Inbox(consumerSql).from(Service.MONITOR).on(AcceptRequested.class, event -> {
            consumerSql
                    .sql("insert into effects (shop, run) values (?, ?)")
                    .params(event.shop(), event.run())
                    .update();
            fault.get().accept(event);
        });
        var log = new EventLog(Service.COLLECTOR, consumerSchema, event -> {}, Clock.systemUTC());
        dispatcher = new Dispatcher(List.of(subscription), log, consumerSql, troubles);
        listener = new Listeners(Service.COLLECTOR, "test", broker, troubles).feeding(dispatcher);
        listener.start();
    }

    @AfterEach
    void stopConsumer() {
        listener.stop();
    }

    @Test
    void resentEventsTakeEffectOnceAndInOrder() throws Exception {
        send(alder, 1, 2, 3);
        TestTables.query(address, "update monitor.relay set position = 0");
        send(alder, 4);

        awaitEffects(alder, 1L, 2L, 3L, 4L);
        assertThat(relay.backlog()).isZero();
    }

    @Test
    void anEventOfARolledBackTransactionIsNeverSent() throws Exception {
        assertThatThrownBy(() -> producer.transact(() -> {
                    producer.append(new AcceptRequested(alder, 1));
                    throw new IllegalStateException("changed its mind");
                }))
                .hasMessage("changed its mind");
        send(alder, 2);

        awaitEffects(alder, 2L);
    }

    @Test
    void onlyCommittedEventsReachACommitListener() {
        List<Long> heard = new ArrayList<>();
        producer.onCommitOf(AcceptRequested.class, event -> heard.add(event.run()));
        assertThatThrownBy(() -> producer.transact(() -> {
                    producer.append(new AcceptRequested(alder, 1));
                    throw new IllegalStateException("changed its mind");
                }))
                .hasMessage("changed its mind");
        producer.transact(() -> {
            producer.append(new AcceptRequested(alder, 2));
            producer.append(new AcceptRequested(alder, 3));
            assertThat(heard).isEmpty();
        });

        assertThat(heard).containsExactly(2L, 3L);
    }

    @Test
    void lagIsMeasuredInTheOutboxAndThenOnTheBrokerEvenForAConsumerThatHasStopped() throws Exception {
        var meters = new SimpleMeterRegistry();
        Clock inAnHour = Clock.offset(Clock.systemUTC(), Duration.ofHours(1));
        List<Probe> both =
                List.of(new OutboxProbe(relay, dispatcher, inAnHour), new LagProbe(broker, List.of(listener)));
        try (var probes = new Probes(both, meters, inAnHour, WAIT)) {
            ToDoubleFunction<String> gauge = name -> {
                probes.refresh();
                return meters.get("pricemill." + name).gauge().value();
            };
            send(alder, 1);
            awaitEffects(alder, 1L);
            listener.stop();
            producer.append(new AcceptRequested(alder, 2));
            assertThat(gauge.applyAsDouble("outbox.backlog")).isEqualTo(1);
            assertThat(gauge.applyAsDouble("outbox.lag.seconds")).isGreaterThanOrEqualTo(3600);
            assertThat(gauge.applyAsDouble("consumer.lag.records")).isZero();

            send(alder, 3);
            assertThat(gauge.applyAsDouble("outbox.lag.seconds")).isZero();
            assertThat(gauge.applyAsDouble("consumer.lag.records")).isEqualTo(2);
            assertThat(gauge.applyAsDouble("consumer.offset")).isEqualTo(1);
        }
    }

    @Test
    void concurrentAppendsLeaveNoGapInAStream() throws Exception {
        LongStream.rangeClosed(1, 40)
                .mapToObj(run -> CompletableFuture.runAsync(
                        () -> producer.append(new AcceptRequested(alder, run)), task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
        relay.run();

        await().atMost(WAIT)
                .untilAsserted(() -> assertThat(effects(alder)).hasSize(40).doesNotHaveDuplicates());
    }

    @Test
    void aRecordThatFailsIsParkedWithItsStreamWhileOthersGoOnAndIsAppliedOnRetry() throws Exception {
        fault.set(event -> {
            if (event.shop().equals(alder) && event.run() == 2) {
                throw new IllegalStateException("a bug");
            }
        });
        send(alder, 1, 2, 3);
        send(birch, 4);

        awaitEffects(birch, 4L);
        assertThat(effects(alder)).containsExactly(1L);
        await().untilAsserted(() ->
                assertThat(troubles.current()).singleElement().asString().contains("2 parked", alder, "a bug"));

        var retries = new RequestedRetries(dispatcher, consumerSql);
        retries.run();
        // The monitor's own migrations are not in this module.
        TestTables.query(address, """
                create view monitor.parked_retries as
                select count(*) as requests from monitor.events where stream = 'parked'
                """);
        retries.run();
        producer.append(new MonitorEvent.RetryRequested(Instant.EPOCH));
        retries.run();
        retries.run();
        assertThat(TestTables.query(address, "select what || ', ' || attempts from collector.parked_records"))
                .containsExactly("accept-requested from the monitor, 2", "accept-requested from the monitor, 2");

        fault.set(event -> {});
        dispatcher.run();

        assertThat(effects(alder)).containsExactly(1L, 2L, 3L);
        assertThat(troubles.current()).isEmpty();
    }

    @Test
    void junkAndEventsFromANewerReleaseAreParkedNotSkipped() throws Exception {
        var newer = new Envelope(UUID.randomUUID(), "accept-requested", 99, Service.MONITOR, birch, 1, Instant.EPOCH);
        broker.await(broker.send(Topics.eventsOf(Service.MONITOR), birch, newer.wrap("{}")));
        broker.await(broker.send(Topics.eventsOf(Service.MONITOR), birch, "<html>\0".getBytes(UTF_8)));
        send(alder, 1);

        awaitEffects(alder, 1L);
        assertThat(TestTables.query(address, "select reason from collector.parked order by id"))
                .hasSize(2)
                .first()
                .asString()
                .contains("version 99", "newer Pricemill");
        assertThat(TestTables.query(address, "select what from collector.parked_records order by id"))
                .containsExactly("accept-requested from the monitor", "an unreadable record on events.monitor");
    }

    @Test
    void aDatabaseOutageIsWaitedOutAndParksNothing() throws Exception {
        var outages = new AtomicInteger(4);
        fault.set(event -> {
            if (outages.getAndDecrement() > 0) {
                consumerSql
                        .sql("select pg_terminate_backend(pg_backend_pid())")
                        .query()
                        .listOfRows();
            }
        });
        send(alder, 1, 2);

        awaitEffects(alder, 1L, 2L);
        assertThat(outages).hasValueLessThan(0);
        assertThat(dispatcher.parkedCount()).isZero();
    }

    @Test
    void aListenerThatStopsByItselfIsStartedAgainAndReported() throws Exception {
        var stopped = new CountDownLatch(1);
        listener.stopAbnormally(stopped::countDown);
        stopped.await();
        send(alder, 1);

        assertThatThrownBy(new ListenerKeeper(List.of(listener))::run).hasMessageContaining("stopped");
        awaitEffects(alder, 1L);
    }

    @Test
    void everythingIsSentAgainToATopicThatIsNew() throws Exception {
        producer.append(new AcceptRequested(alder, 1));
        TestTables.query(address, "update monitor.relay set position = 1, topic_id = 'a lost topic'");
        relay.run();

        awaitEffects(alder, 1L);
    }

    @Test
    void anEventTooBigForKafkaIsRefusedBeforeItCanBlockTheRelay() {
        assertThatThrownBy(() -> producer.append(new AcceptRequested("x".repeat(1_000_000), 1)))
                .hasMessageContaining("over the limit");
        assertThat(relay.backlog()).isZero();
    }

    @Test
    void aSchemaFromANewerReleaseIsRefused() {
        TestTables.query(address, """
                insert into monitor.flyway_schema_history
                values (99, '9999', 'later', 'SQL', 'V9999__later.sql', 1, 'someone', now(), 1, true)""");

        assertThatThrownBy(() -> Database.migrate(producerSchema, Service.MONITOR))
                .hasMessageContaining("9999");
    }

    private void send(String shop, long... runs) throws InterruptedException {
        LongStream.of(runs).forEach(run -> producer.append(new AcceptRequested(shop, run)));
        relay.run();
    }

    private void awaitEffects(String shop, Long... runs) {
        await().atMost(WAIT).untilAsserted(() -> assertThat(effects(shop)).containsExactly(runs));
    }

    private List<Long> effects(String shop) {
        return TestTables.query(address, "select run from collector.effects where shop = '" + shop + "' order by place")
                .stream()
                .map(Long::valueOf)
                .toList();
    }

    private HikariDataSource schema(Service service) {
        HikariDataSource schema = Database.connect(address, service, "test");
        Database.migrate(schema, service);
        return schema;
    }
}
