package io.pricemill.kit.heartbeat;

import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.codec.Json;
import io.pricemill.kit.work.Task;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Sends a heartbeat every five seconds, and twice a second while it has progress to report. */
public final class Heartbeats implements Task {
    private static final Duration AT_REST = Duration.ofSeconds(5);
    private static final Duration BUSY = Duration.ofMillis(500);

    private final Service service;
    private final String instance;
    private final Broker broker;
    private final Troubles troubles;
    private final ProgressSource crawls;
    private volatile long acknowledgedNanos = System.nanoTime();
    private @Nullable Heartbeat last;

    public Heartbeats(Service service, String instance, Broker broker, Troubles troubles, ProgressSource crawls) {
        this.service = service;
        this.instance = instance;
        this.broker = broker;
        this.troubles = troubles;
        this.crawls = crawls;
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
        var heartbeat = new Heartbeat(service, instance, crawls.progress(), troubles.current());
        if (!heartbeat.equals(last) || sinceAcknowledged().compareTo(AT_REST) >= 0) {
            broker.await(broker.send(Topics.HEARTBEATS, service.code(), Json.MAPPER.writeValueAsBytes(heartbeat)));
            acknowledgedNanos = System.nanoTime();
            last = heartbeat;
        }
    }

    /** Whether the broker took one of the last three heartbeats. */
    public boolean getThrough() {
        return sinceAcknowledged().compareTo(AT_REST.multipliedBy(3)) < 0;
    }

    private Duration sinceAcknowledged() {
        return Duration.ofNanos(System.nanoTime() - acknowledgedNanos);
    }
}
