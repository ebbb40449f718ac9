package io.pricemill.monitor.alerts;

import io.pricemill.kit.events.EventLog;
import io.pricemill.model.events.MonitorEvent.AlertRaised;
import io.pricemill.model.events.MonitorEvent.IncidentCleared;
import java.time.Clock;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Raises alerts, in the transaction of whatever calls for them. */
@Component
public class Alerts {
    private final EventLog log;
    private final AlertBook book;
    private final Clock clock;

    Alerts(EventLog log, AlertBook book, Clock clock) {
        this.log = log;
        this.book = book;
        this.clock = clock;
    }

    public void raise(Alert alert) {
        log.transact(() -> append(null, alert));
    }

    /** Raises the alert, unless its incident is open already. */
    public void open(String incident, Alert alert) {
        log.transact(() -> {
            if (book.incidents().stream().noneMatch(open -> open.name().equals(incident))) {
                append(incident, alert);
            }
        });
    }

    /** Opens these incidents, and clears, with a message, every other whose name starts with the prefix. */
    public void reconcile(String prefix, Map<String, Alert> incidents) {
        log.transact(() -> {
            incidents.forEach(this::open);
            for (AlertBook.Incident open : book.incidents()) {
                if (open.name().startsWith(prefix) && !incidents.containsKey(open.name())) {
                    log.append(new IncidentCleared(open.name()));
                    append(null, Alert.recovered(open.title()));
                }
            }
        });
    }

    private void append(@Nullable String incident, Alert alert) {
        log.append(new AlertRaised(
                book.lastNumber() + 1, incident, alert.title(), alert.text(), alert.command(), clock.instant()));
    }
}
