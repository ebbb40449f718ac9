package io.pricemill.monitor.alerts;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.metrics.Probe;
import io.pricemill.kit.metrics.Readings;
import io.pricemill.model.events.MonitorEvent.AlertSettled;
import io.pricemill.model.events.MonitorEvent.Channel;
import io.pricemill.model.events.MonitorEvent.Delivery;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Counts what becomes of alerts, and reads the queue and the open incidents. */
@Component
class AlertMeters implements Probe {
    private static final String NO_CHANNEL = "none";

    private final AlertBook book;
    private final MeterRegistry meters;
    private final Clock clock;

    AlertMeters(AlertBook book, EventLog log, MeterRegistry meters, Clock clock) {
        this.book = book;
        this.meters = meters;
        this.clock = clock;
        deliveries(null, Delivery.LOGGED);
        for (Channel channel : Channel.values()) {
            Stream.of(Delivery.values()).forEach(delivery -> deliveries(channel, delivery));
        }
        log.onCommitOf(
                AlertSettled.class,
                alert -> deliveries(alert.channel(), alert.delivery()).increment());
    }

    @Override
    public String name() {
        return "alerts";
    }

    @Override
    public void read(Readings readings) {
        List<AlertBook.Pending> queued = book.pending();
        Duration wait = queued.stream()
                .findFirst()
                .map(oldest -> Duration.between(book.numbered(oldest.number()).raisedAt(), clock.instant()))
                .orElse(Duration.ZERO);
        readings.add("pricemill.alerts.queued", queued.size());
        readings.add("pricemill.alerts.lag.seconds", wait);
        readings.add("pricemill.incidents.open", book.incidents().size());
    }

    private Counter deliveries(@Nullable Channel channel, Delivery delivery) {
        String where = channel == null ? NO_CHANNEL : channel.code();
        return meters.counter("pricemill.alert.deliveries", "channel", where, "outcome", delivery.code());
    }
}
