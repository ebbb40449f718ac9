package io.pricemill.kit.heartbeat;

import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.codec.Json;
import io.pricemill.kit.work.LastWords;
import io.pricemill.kit.work.Task;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import io.pricemill.model.jobs.Activity;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Sends a heartbeat every five seconds, and twice a second while it has progress to report. */
public final class Heartbeats implements Task, AutoCloseable {
    private static final Duration AT_REST = Duration.ofSeconds(5);
    private static final Duration BUSY = Duration.ofMillis(500);

    private final Service service;
    private final String instance;
    private final Broker broker;
    private final Troubles troubles;
    private final ProgressSource crawls;
    private final List<ActivitySource> jobs;
    private volatile long acknowledgedNanos = System.nanoTime();
    private volatile @Nullable Heartbeat last;

    public Heartbeats(Service service, String instance, Broker broker, Troubles troubles, ProgressSource crawls) {
        this(service, instance, broker, troubles, crawls, List.of());
    }

    public Heartbeats(
            Service service,
            String instance,
            Broker broker,
            Troubles troubles,
            ProgressSource crawls,
            List<ActivitySource> jobs) {
        this.service = service;
        this.instance = instance;
        this.broker = broker;
        this.troubles = troubles;
        this.crawls = crawls;
        this.jobs = jobs;
    }

    @Override
    public String name() {
        return "sending heartbeats";
    }

    @Override
    public Duration interval() {
        return BUSY;
    }

    @Override
    public void run() throws InterruptedException {
        List<Activity> activities =
                jobs.stream().flatMap(job -> job.activity().stream()).toList();
        var heartbeat = new Heartbeat(service, instance, crawls.progress(), troubles.current(), activities, false);
        if (!heartbeat.equals(last) || sinceAcknowledged().compareTo(AT_REST) >= 0) {
            broker.await(send(heartbeat));
            acknowledgedNanos = System.nanoTime();
            last = heartbeat;
        }
    }

    /** Whether the broker took one of the last three heartbeats. */
    public boolean getThrough() {
        return sinceAcknowledged().compareTo(AT_REST.multipliedBy(3)) < 0;
    }

    /** Tells a clean stop from a death. The broker's client sends it as it closes. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Without its farewell, an instance only shows as silent.
    public void close() {
        Heartbeat sent = last;
        if (sent != null) {
            LastWords.attempt("saying farewell", () -> send(sent.asFarewell()));
        }
    }

    private Future<?> send(Heartbeat heartbeat) {
        return broker.send(Topics.HEARTBEATS, service.code(), Json.MAPPER.writeValueAsBytes(heartbeat));
    }

    private Duration sinceAcknowledged() {
        return Duration.ofNanos(System.nanoTime() - acknowledgedNanos);
    }
}
