package io.pricemill.monitor.alerts;

import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.events.MonitorEvent;
import io.pricemill.model.events.MonitorEvent.AlertRaised;
import io.pricemill.model.events.MonitorEvent.IncidentCleared;
import io.pricemill.model.events.MonitorEvent.IncidentEnded;
import io.pricemill.model.events.MonitorEvent.IncidentNoted;
import io.pricemill.model.events.MonitorEvent.IncidentsTold;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The view of the incidents. */
@Component
public class IncidentBook {
    private final JdbcClient jdbc;

    public IncidentBook(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Oldest first. */
    public List<Incident> open() {
        return jdbc.sql("select * from incidents where ended_at is null order by opened_at, incident")
                .query((row, number) -> incident(row))
                .list();
    }

    /** With those that are over, but not yet cleared. Oldest first. */
    List<Tracked> tracked() {
        return jdbc.sql("select * from incidents order by opened_at, incident")
                .query((row, number) -> trackedIn(row))
                .list();
    }

    Optional<Tracked> tracked(String name) {
        return jdbc.sql("select * from incidents where incident = ?")
                .param(name)
                .query((row, number) -> trackedIn(row))
                .optional();
    }

    public void apply(MonitorEvent.OfAlerts event) {
        if (event instanceof AlertRaised raised && raised.incident() != null) {
            openWith(raised.incident(), raised);
        } else if (event instanceof IncidentNoted noted) {
            note(noted);
        } else if (event instanceof IncidentsTold told) {
            jdbc.sql("update incidents set told_at = ? where incident = any(?)")
                    .params(Times.utc(told.at()), Columns.array(told.incidents()))
                    .update();
        } else if (event instanceof IncidentEnded ended) {
            jdbc.sql("update incidents set ended_at = ? where incident = ?")
                    .params(Times.utc(ended.at()), ended.incident())
                    .update();
        } else if (event instanceof IncidentCleared cleared) {
            jdbc.sql("delete from incidents where incident = ?")
                    .param(cleared.incident())
                    .update();
        }
    }

    private void openWith(String incident, AlertRaised raised) {
        jdbc.sql("""
                    insert into incidents (incident, title, text, command, opened_at, told_at) values (?, ?, ?, ?, ?, ?)
                    on conflict do nothing
                    """)
                .params(incident, raised.title(), raised.text())
                .param(raised.command())
                .params(Times.utc(raised.at()), Times.utc(raised.at()))
                .update();
    }

    /** One that comes back before its end was told just goes on. */
    private void note(IncidentNoted noted) {
        jdbc.sql("""
                insert into incidents (incident, title, text, command, opened_at) values (?, ?, ?, ?, ?)
                on conflict (incident) do update
                set title = excluded.title, text = excluded.text, command = excluded.command, ended_at = null
                """)
                .params(noted.incident(), noted.title(), noted.text())
                .param(noted.command())
                .param(Times.utc(noted.at()))
                .update();
    }

    private static Tracked trackedIn(ResultSet row) throws SQLException {
        return new Tracked(incident(row), Times.readOrNull(row, "told_at"), Times.readOrNull(row, "ended_at"));
    }

    private static Incident incident(ResultSet row) throws SQLException {
        return new Incident(
                row.getString("incident"),
                row.getString("title"),
                row.getString("text"),
                row.getString("command"),
                Times.read(row, "opened_at"));
    }
}
