package io.pricemill.monitor.alerts;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.Destination;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.work.Task;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.events.MonitorEvent.AlertSettled;
import io.pricemill.model.events.MonitorEvent.Channel;
import io.pricemill.model.events.MonitorEvent.Delivery;
import io.pricemill.model.events.MonitorEvent.IncidentCleared;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Logs each alert, and has a courier for each destination. Alerts stay queued through an outage and a restart. */
@Component
public class AlertDelivery implements Task {
    /** Starts the trouble of a destination that takes no messages. It holds up no other work. */
    public static final String POSTING = "posting to ";

    private static final Logger LOG = LoggerFactory.getLogger(AlertDelivery.class);

    /** The alerts that still wait for one destination, and why. */
    public record Backlog(int alerts, String reason) {}

    private final EventLog log;
    private final AlertBook book;
    private final List<Destination> destinations;
    private final List<Courier> couriers;
    private long lastLogged;
    private boolean starting = true;

    AlertDelivery(EventLog log, AlertBook book, Alerts alerts, Settings settings, Troubles troubles) {
        this.log = log;
        this.book = book;
        this.destinations = settings.alerts().destinations();
        this.couriers = destinations.stream()
                .map(destination -> new Courier(destination, log, book, alerts, troubles))
                .toList();
        this.lastLogged = book.pending().stream()
                .map(oldest -> oldest.number() - 1)
                .findFirst()
                .orElseGet(book::lastNumber);
    }

    /** Each needs a thread of its own, so that none waits for another. */
    public List<Task> couriers() {
        return List.copyOf(couriers);
    }

    /** Why the last post to some destination failed, if one did. */
    public Optional<String> problem() {
        return couriers.stream().flatMap(courier -> courier.problem().stream()).findFirst();
    }

    /** Whether some address proved wrong, so that nothing more is posted there before a restart. */
    public boolean hasStopped() {
        return couriers.stream().anyMatch(Courier::hasStopped);
    }

    /** The posts that are still to be tried, over all destinations. An alert that goes nowhere counts until it is logged. */
    public int postsLeft() {
        // Asked first: a courier tells the others before it stops.
        List<Courier> working =
                couriers.stream().filter(courier -> !courier.hasStopped()).toList();
        List<AlertBook.Pending> pending = book.pending();
        long unlogged =
                pending.stream().filter(alert -> alert.waiting().isEmpty()).count();
        return (int) unlogged
                + working.stream()
                        .mapToInt(courier -> courier.shareOf(pending).size())
                        .sum();
    }

    public List<Backlog> backlogs() {
        List<AlertBook.Pending> pending = book.pending();
        return couriers.stream()
                .map(courier -> new Backlog(courier.shareOf(pending).size(), courier.excuse()))
                .filter(backlog -> backlog.alerts() > 0)
                .toList();
    }

    @Override
    public String name() {
        return "delivering alerts";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(5);
    }

    @Override
    public boolean followsEvents() {
        return true;
    }

    @Override
    public void run() {
        if (starting) {
            log.transact(this::forgetRemovedChannels);
            starting = false;
        }
        List<AlertBook.Pending> pending = book.pending();
        for (AlertBook.Entry entry : book.after(lastLogged)) {
            LOG.warn(
                    "Alert: {}. {}", entry.alert().title(), entry.alert().text().replace('\n', ' '));
            lastLogged = entry.number();
        }
        pending.forEach(this::settleWhatGoesNowhere);
    }

    /** No delivery can end their incidents, so the reminders would go on for ever. */
    private void forgetRemovedChannels() {
        book.incidents().stream()
                .map(AlertBook.Incident::name)
                .filter(name -> name.startsWith(Courier.INCIDENTS))
                .filter(name -> couriers.stream().noneMatch(courier -> courier.answersFor(name)))
                .forEach(name -> log.append(new IncidentCleared(name)));
    }

    /** No channel is configured, or one was removed while the alert waited for it. */
    private void settleWhatGoesNowhere(AlertBook.Pending alert) {
        if (alert.waiting().isEmpty()) {
            log.append(new AlertSettled(alert.number(), Delivery.LOGGED));
        }
        for (Channel channel : alert.waiting()) {
            if (destinations.stream().noneMatch(each -> each.channel() == channel && alert.waitsFor(each))) {
                log.append(new AlertSettled(alert.number(), Delivery.LOGGED, channel));
            }
        }
    }
}
