package io.pricemill.monitor.alerts;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.Destination;
import io.pricemill.kit.settings.Settings;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.MonitorEvent.AlertRaised;
import io.pricemill.model.events.MonitorEvent.Channel;
import io.pricemill.model.events.MonitorEvent.IncidentCleared;
import io.pricemill.model.events.MonitorEvent.IncidentNoted;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** Raises alerts, in the transaction of whatever calls for them. */
@Component
public class Alerts {
    /** The words of a failure can differ in every heartbeat, and each change is an event. */
    private static final Duration BETWEEN_REWORDINGS = Duration.ofMinutes(1);

    private final EventLog log;
    private final AlertBook book;
    private final Clock clock;
    private final List<Destination> destinations;
    private final Map<String, Instant> rewordedAt = new ConcurrentHashMap<>();
    private volatile @Nullable Instant unstoredAt;

    Alerts(EventLog log, AlertBook book, Clock clock, Settings settings) {
        this.log = log;
        this.book = book;
        this.clock = clock;
        this.destinations = settings.alerts().destinations();
    }

    public void raise(Alert alert) {
        log.transact(() -> append(null, alert, destinations));
    }

    /** Raises the alert, unless its incident is open already: that only takes the new words, for its reminders. */
    public void open(String incident, Alert alert) {
        open(incident, alert, destinations);
    }

    /** Opens these incidents, and clears, with a message, every other whose name starts with the prefix. */
    public void reconcile(String prefix, Map<String, Alert> incidents) {
        log.transact(() -> {
            incidents.forEach(this::open);
            for (AlertBook.Incident open : book.incidents()) {
                if (open.name().startsWith(prefix) && !incidents.containsKey(open.name())) {
                    store(new IncidentCleared(open.name()));
                    append(null, Alert.recovered(open.title()), destinations);
                }
            }
        });
    }

    /** As {@link #open}, about a destination that fails: only the others are told, if there are any. */
    void openAbout(Destination failing, String incident, Alert alert) {
        List<Destination> others = destinations.stream()
                .filter(other -> !other.equals(failing) && alert.goesTo(other))
                .toList();
        if (!others.isEmpty()) {
            open(incident, alert, others);
        }
    }

    private void open(String incident, Alert alert, List<Destination> among) {
        log.transact(() -> book.tracked(incident)
                .ifPresentOrElse(open -> reword(open, alert), () -> append(incident, alert, among)));
    }

    private void reword(Tracked open, Alert alert) {
        Instant now = clock.instant();
        Instant last = rewordedAt.getOrDefault(open.name(), Instant.EPOCH);
        if (!open.alert().equals(alert) && Duration.between(last, now).abs().compareTo(BETWEEN_REWORDINGS) >= 0) {
            store(new IncidentNoted(open.name(), alert.title(), alert.text(), alert.command(), now));
            rewordedAt.put(open.name(), now);
        }
    }

    private void append(@Nullable String incident, Alert alert, List<Destination> among) {
        List<Channel> channels =
                among.stream().filter(alert::goesTo).map(Destination::channel).toList();
        // Not from the view: the alert may be about its loss.
        long last = log.newest(AlertRaised.class).map(AlertRaised::alert).orElse(0L);
        var raised = new AlertRaised(
                last + 1,
                incident,
                alert.title(),
                alert.text(),
                alert.command(),
                clock.instant(),
                channels,
                alert.prices());
        store(raised);
    }

    private void store(Event event) {
        try {
            log.append(event);
            unstoredAt = null;
        } catch (DataAccessException e) {
            unstoredAt = clock.instant();
            throw e;
        }
    }

    /** Whether the newest alert was refused by the database, as when its disk is full, after this moment. */
    boolean failedToStoreSince(Instant moment) {
        Instant failure = unstoredAt;
        return failure != null && failure.isAfter(moment);
    }
}
