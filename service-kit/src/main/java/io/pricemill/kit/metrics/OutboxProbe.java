package io.pricemill.kit.metrics;

import io.pricemill.kit.consuming.Dispatcher;
import io.pricemill.kit.events.Relay;
import java.time.Clock;
import java.time.Duration;

/** The events that Kafka has not taken, and the records that could not be handled. */
public record OutboxProbe(Relay relay, Dispatcher dispatcher, Clock clock) implements Probe {

    @Override
    public String name() {
        return "outbox";
    }

    @Override
    public void read(Readings readings) {
        Duration wait = relay.oldestUnsent()
                .map(at -> Duration.between(at, clock.instant()))
                .orElse(Duration.ZERO);
        readings.add("pricemill.outbox.lag.seconds", wait);
        readings.add("pricemill.outbox.backlog", (double) relay.backlog());
        readings.add("pricemill.parked.records", dispatcher.parkedCount());
    }
}
