package io.pricemill.monitor;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.Settings;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent.AlertSettled;
import io.pricemill.model.events.MonitorEvent.Delivery;
import io.pricemill.monitor.alerts.AlertBook;
import io.pricemill.monitor.prices.WatchBook;
import io.pricemill.monitor.prices.WatchDesk;
import io.pricemill.monitor.runs.Controls;
import io.pricemill.monitor.runs.Pauses;
import io.pricemill.monitor.runs.Requests;
import io.pricemill.monitor.runs.RevisionBook;
import io.pricemill.monitor.runs.Revisions;
import io.pricemill.monitor.runs.Runs;
import io.pricemill.monitor.site.Publications;
import io.pricemill.monitor.watch.Instances;
import java.time.Clock;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The monitor as a command sees it. It needs only the database, so it also reaches a monitor in another process. */
@Component
public final class Desk {
    private final JdbcClient jdbc;
    private final EventLog log;
    private final Clock clock;

    Desk(JdbcClient jdbc, EventLog log, Clock clock) {
        this.jdbc = jdbc;
        this.log = log;
        this.clock = clock;
    }

    public static Desk on(DataSource monitorSchema, Clock clock) {
        var jdbc = JdbcClient.create(monitorSchema);
        return new Desk(jdbc, new EventLog(Service.MONITOR, monitorSchema, new MonitorViews(jdbc), clock), clock);
    }

    public Runs runs() {
        return new Runs(jdbc);
    }

    public Pauses pauses() {
        return new Pauses(jdbc);
    }

    public Publications publications() {
        return new Publications(jdbc);
    }

    public AlertBook alerts() {
        return new AlertBook(jdbc);
    }

    public Instances instances() {
        return new Instances(jdbc, clock);
    }

    public Requests requests() {
        return new Requests(log, runs(), publications(), clock);
    }

    public Controls controls() {
        return new Controls(log, requests(), runs(), pauses(), clock);
    }

    public Revisions revisions() {
        return new Revisions(log, runs(), new RevisionBook(jdbc));
    }

    public WatchDesk watches(Settings settings) {
        return new WatchDesk(log, new WatchBook(jdbc), settings);
    }

    /** Takes every alert out of the queue, as after a restore, and gives their titles. They stay in the list. */
    public List<String> withdrawAlerts() {
        return log.decide(() -> {
            List<AlertBook.Entry> queued = alerts().queued();
            queued.forEach(entry -> log.append(new AlertSettled(entry.number(), Delivery.LOGGED)));
            return queued.stream().map(entry -> entry.alert().title()).toList();
        });
    }
}
