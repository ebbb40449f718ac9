package io.pricemill.monitor.alerts;

import io.pricemill.kit.sql.Times;
import io.pricemill.model.Coded;
import io.pricemill.model.events.MonitorEvent;
import io.pricemill.model.events.MonitorEvent.AlertRaised;
import io.pricemill.model.events.MonitorEvent.AlertSettled;
import io.pricemill.model.events.MonitorEvent.Delivery;
import io.pricemill.model.events.MonitorEvent.IncidentCleared;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The view of alerts and open incidents. */
@Component
public class AlertBook {
    private final JdbcClient jdbc;

    /** A raised alert. Its delivery is null while it is queued. */
    public record Entry(
            long number,
            Instant raisedAt,
            Alert alert,
            @Nullable Delivery delivery) {}

    record Incident(String name, String title) {}

    public AlertBook(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Oldest first. */
    public List<Entry> after(long number) {
        return jdbc.sql("select * from alerts where alert > ? order by alert")
                .param(number)
                .query(AlertBook::entry)
                .list();
    }

    /** Oldest first. */
    public List<Entry> queued() {
        return jdbc.sql("select * from alerts where delivery is null order by alert")
                .query(AlertBook::entry)
                .list();
    }

    public long lastNumber() {
        return jdbc.sql("select coalesce(max(alert), 0) from alerts")
                .query(Long.class)
                .single();
    }

    List<Incident> incidents() {
        return jdbc.sql("select incident, title from incidents order by incident")
                .query((row, number) -> new Incident(row.getString("incident"), row.getString("title")))
                .list();
    }

    public void apply(MonitorEvent.OfAlerts event) {
        if (event instanceof AlertRaised raised) {
            jdbc.sql("insert into alerts (alert, raised_at, title, text, command) values (?, ?, ?, ?, ?)")
                    .params(raised.alert(), Times.utc(raised.at()), raised.title(), raised.text())
                    .param(raised.command())
                    .update();
            if (raised.incident() != null) {
                jdbc.sql("insert into incidents (incident, title) values (?, ?)")
                        .params(raised.incident(), raised.title())
                        .update();
            }
        } else if (event instanceof AlertSettled settled) {
            jdbc.sql("update alerts set delivery = ? where alert = ?")
                    .params(settled.delivery().code(), settled.alert())
                    .update();
        } else if (event instanceof IncidentCleared cleared) {
            jdbc.sql("delete from incidents where incident = ?")
                    .param(cleared.incident())
                    .update();
        }
    }

    private static Entry entry(ResultSet row, int number) throws SQLException {
        String delivery = row.getString("delivery");
        return new Entry(
                row.getLong("alert"),
                Times.read(row, "raised_at"),
                new Alert(row.getString("title"), row.getString("text"), row.getString("command")),
                delivery == null ? null : Coded.parse(Delivery.class, delivery));
    }
}
