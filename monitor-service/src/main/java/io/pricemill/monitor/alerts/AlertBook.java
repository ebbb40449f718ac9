package io.pricemill.monitor.alerts;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.codec.Json;
import io.pricemill.kit.settings.Destination;
import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.Coded;
import io.pricemill.model.events.MonitorEvent;
import io.pricemill.model.events.MonitorEvent.AlertRaised;
import io.pricemill.model.events.MonitorEvent.AlertSettled;
import io.pricemill.model.events.MonitorEvent.Channel;
import io.pricemill.model.events.MonitorEvent.Delivery;
import io.pricemill.model.events.MonitorEvent.IncidentCleared;
import io.pricemill.model.events.MonitorEvent.IncidentEnded;
import io.pricemill.model.events.MonitorEvent.IncidentNoted;
import io.pricemill.model.events.MonitorEvent.IncidentsTold;
import io.pricemill.model.watches.PriceNews;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The view of alerts and open incidents. */
@Component
public class AlertBook {
    private static final String QUEUED = "(delivery is null or waiting <> '{}')";

    private final JdbcClient jdbc;

    /** A raised alert. Its delivery is null while it is queued, and then the worst that it met on any channel. */
    public record Entry(
            long number,
            Instant raisedAt,
            Alert alert,
            @Nullable Delivery delivery) {

        /** An alert that is posted directly, and so has no number of its own. */
        static Entry unstored(Alert alert, Instant at) {
            return new Entry(0, at, alert, null);
        }
    }

    /** A queued alert, without its words. */
    record Pending(long number, boolean isPriceAlert, List<Channel> waiting) {
        boolean waitsFor(Destination destination) {
            return waiting.contains(destination.channel())
                    && destination.scope().includes(isPriceAlert);
        }
    }

    /** A lasting condition, in the words of its alert. */
    public record Incident(
            String name,
            String title,
            String text,
            @Nullable String command,
            Instant openedAt) {}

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
        return jdbc.sql("select * from alerts where " + QUEUED + " order by alert")
                .query(AlertBook::entry)
                .list();
    }

    public long lastNumber() {
        return jdbc.sql("select coalesce(max(alert), 0) from alerts")
                .query(Long.class)
                .single();
    }

    Entry numbered(long number) {
        return jdbc.sql("select * from alerts where alert = ?")
                .param(number)
                .query(AlertBook::entry)
                .single();
    }

    /** Oldest first. */
    List<Pending> pending() {
        return jdbc.sql("select alert, prices is not null as priced, waiting from alerts where " + QUEUED
                        + " order by alert")
                .query((row, number) -> new Pending(row.getLong("alert"), row.getBoolean("priced"), waiting(row)))
                .list();
    }

    /** The open incidents, oldest first. */
    public List<Incident> incidents() {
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

    public void apply(MonitorEvent.OfAlerts event) {
        if (event instanceof AlertRaised raised) {
            add(raised);
        } else if (event instanceof AlertSettled settled) {
            settle(settled);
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

    private void add(AlertRaised raised) {
        List<Channel> channels = requireNonNullElse(raised.channels(), List.of(Channel.DISCORD));
        jdbc.sql("""
                insert into alerts (alert, raised_at, title, text, command, waiting, prices)
                values (?, ?, ?, ?, ?, ?, ?::json)
                """)
                .params(raised.alert(), Times.utc(raised.at()), raised.title(), raised.text())
                .param(raised.command())
                .param(Columns.array(channels.stream().map(Channel::code).toList()))
                .param(raised.prices() == null ? null : Json.MAPPER.writeValueAsString(raised.prices()))
                .update();
        if (raised.incident() != null) {
            jdbc.sql("""
                    insert into incidents (incident, title, text, command, opened_at, told_at) values (?, ?, ?, ?, ?, ?)
                    on conflict do nothing
                    """)
                    .params(raised.incident(), raised.title(), raised.text())
                    .param(raised.command())
                    .params(Times.utc(raised.at()), Times.utc(raised.at()))
                    .update();
        }
    }

    private void settle(AlertSettled settled) {
        jdbc.sql("""
                update alerts
                set waiting = case when :channel::text is null then '{}' else array_remove(waiting, :channel::text) end,
                    delivery = case when 'refused' in (delivery, :delivery) then 'refused'
                                    when 'delivered' in (delivery, :delivery) then 'delivered'
                                    else :delivery end
                where alert = :alert
                """)
                .param(
                        "channel",
                        settled.channel() == null ? null : settled.channel().code())
                .param("delivery", settled.delivery().code())
                .param("alert", settled.alert())
                .update();
    }

    private static Entry entry(ResultSet row, int number) throws SQLException {
        String delivery = row.getString("delivery");
        String prices = row.getString("prices");
        var alert = new Alert(
                row.getString("title"),
                row.getString("text"),
                row.getString("command"),
                prices == null ? null : Json.MAPPER.readValue(prices, PriceNews.class));
        return new Entry(
                row.getLong("alert"),
                Times.read(row, "raised_at"),
                alert,
                delivery == null || !waiting(row).isEmpty() ? null : Coded.parse(Delivery.class, delivery));
    }

    private static List<Channel> waiting(ResultSet row) throws SQLException {
        return Stream.of((String[]) row.getArray("waiting").getArray())
                .map(code -> Coded.parse(Channel.class, code))
                .toList();
    }
}
