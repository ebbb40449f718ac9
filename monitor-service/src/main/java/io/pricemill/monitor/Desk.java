package io.pricemill.monitor;

import io.pricemill.kit.events.EventLog;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent.AlertSettled;
import io.pricemill.model.events.MonitorEvent.Delivery;
import io.pricemill.monitor.alerts.AlertBook;
import io.pricemill.monitor.runs.Controls;
import io.pricemill.monitor.runs.Pauses;
import io.pricemill.monitor.runs.Requests;
import io.pricemill.monitor.runs.RevisionBook;
import io.pricemill.monitor.runs.Revisions;
import io.pricemill.monitor.runs.Runs;
import io.pricemill.monitor.site.Publications;
import java.time.Clock;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The monitor as a command sees it. It needs only the database, so it also reaches a monitor in another process. */
@Component
public record Desk(Requests requests, Runs runs, Publications publications, AlertBook alerts) {

    public static Desk on(DataSource monitorSchema, Clock clock) {
        return on(JdbcClient.create(monitorSchema), logOf(monitorSchema, clock), clock);
    }

    public static Controls controlsOn(DataSource monitorSchema, Clock clock) {
        EventLog log = logOf(monitorSchema, clock);
        Desk desk = on(JdbcClient.create(monitorSchema), log, clock);
        return new Controls(log, desk.requests, desk.runs, desk.pauses(), clock);
    }

    public static Revisions revisionsOn(DataSource monitorSchema, Clock clock) {
        var jdbc = JdbcClient.create(monitorSchema);
        return new Revisions(logOf(monitorSchema, clock), new Runs(jdbc), new RevisionBook(jdbc));
    }

    /** Takes every alert out of the queue, as after a restore, and gives their titles. They stay in the list. */
    public static List<String> withdrawAlertsOn(DataSource monitorSchema, Clock clock) {
        EventLog log = logOf(monitorSchema, clock);
        return log.decide(() -> {
            List<AlertBook.Entry> queued = new AlertBook(JdbcClient.create(monitorSchema)).queued();
            queued.forEach(entry -> log.append(new AlertSettled(entry.number(), Delivery.LOGGED)));
            return queued.stream().map(entry -> entry.alert().title()).toList();
        });
    }

    public Pauses pauses() {
        return runs.pauses();
    }

    private static Desk on(JdbcClient jdbc, EventLog log, Clock clock) {
        var runs = new Runs(jdbc);
        var publications = new Publications(jdbc);
        return new Desk(new Requests(log, runs, publications, clock), runs, publications, new AlertBook(jdbc));
    }

    private static EventLog logOf(DataSource monitorSchema, Clock clock) {
        return new EventLog(Service.MONITOR, monitorSchema, new MonitorViews(JdbcClient.create(monitorSchema)), clock);
    }
}
