package io.pricemill.monitor.watch;

import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.GroupProgress;
import io.pricemill.kit.broker.Topics;
import io.pricemill.model.Service;
import java.util.List;
import org.springframework.stereotype.Component;

/** Asks Kafka whether pages or verdicts are still on their way. Offsets are committed after the work, so they can tell. */
@Component
class PagesInTransit {
    private final Broker broker;

    PagesInTransit(Broker broker) {
        this.broker = broker;
    }

    /** How many times Kafka has lost records. */
    long losses() {
        return broker.losses();
    }

    boolean any() throws InterruptedException {
        return isBehind(Service.VALIDATOR, Topics.PAGES)
                || isBehind(Service.MONITOR, Topics.eventsOf(Service.VALIDATOR));
    }

    private boolean isBehind(Service reader, String topic) throws InterruptedException {
        return GroupProgress.of(broker.prefix() + reader.code(), List.of(broker.prefix() + topic), broker).stream()
                .anyMatch(progress -> progress.lag() > 0);
    }
}
