package io.pricemill.monitor;

import io.pricemill.kit.events.EventLog;
import io.pricemill.model.Service;
import io.pricemill.monitor.alerts.AlertBook;
import io.pricemill.monitor.runs.Controls;
import io.pricemill.monitor.runs.Pauses;
import io.pricemill.monitor.runs.Requests;
import io.pricemill.monitor.runs.Runs;
import io.pricemill.monitor.site.Publications;
import java.time.Clock;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The monitor as a command sees it. It needs only the database, so it also reaches a monitor in another process. */
@Component
public record Desk(
        Requests requests, Runs runs, Publications publications, AlertBook alerts, Controls controls, Pauses pauses) {

    public static Desk on(DataSource monitorSchema, Clock clock) {
        JdbcClient jdbc = JdbcClient.create(monitorSchema);
        var log = new EventLog(Service.MONITOR, monitorSchema, new MonitorViews(jdbc), clock);
        var runs = new Runs(jdbc);
        var publications = new Publications(jdbc);
        var requests = new Requests(log, runs, publications, clock);
        var pauses = new Pauses(jdbc);
        var controls = new Controls(log, requests, runs, pauses, clock);
        return new Desk(requests, runs, publications, new AlertBook(jdbc), controls, pauses);
    }
}
