package io.pricemill.monitor.jobs;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.sql.Database;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.Coded;
import io.pricemill.model.Service;
import io.pricemill.model.events.AboutRun;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads the parked records of all the services, through the view that each one owns. */
@Component
public class Parked {
    private static final String SHOP_STREAM = AboutRun.streamOf("");

    private final JdbcClient jdbc;

    /** How many are parked, and the oldest of them. */
    public record Listing(int total, List<ParkedRecord> records) {}

    public Parked(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Oldest first, since the oldest of a stream is what holds up the rest. */
    public Listing list(int limit) {
        List<ParkedRecord> records = over("select * from parked order by parked_at, service, id limit ?")
                .param(limit)
                .query(Parked::record)
                .list();
        return new Listing(Math.max(total(), records.size()), records);
    }

    public int total() {
        return over("select count(*) from parked").query(Integer.class).single();
    }

    /** By the database's clock. Empty if nothing is parked. */
    public Optional<Instant> lastTry() {
        return over("select tried_at from parked order by tried_at desc limit 1")
                .query((row, number) -> Times.read(row, "tried_at"))
                .optional();
    }

    public boolean anyUntriedSince(Instant time) {
        return over("select exists (select from parked where tried_at <= ?)")
                .param(Times.utc(time))
                .query(Boolean.class)
                .single();
    }

    /** The streams that are held up. */
    public Set<String> streams() {
        return over("select distinct topic, key from parked")
                .query((row, number) -> stream(row))
                .set();
    }

    private JdbcClient.StatementSpec over(String query) {
        String union = Stream.of(Service.values())
                .map(Service::code)
                .filter(schema -> Database.has(jdbc, schema + ".parked_records"))
                .map(schema -> "select '%s' as service, * from %<s.parked_records".formatted(schema))
                .collect(joining(" union all "));
        return jdbc.sql("with parked as (" + union + ") " + query);
    }

    private static ParkedRecord record(ResultSet row, int number) throws SQLException {
        String stream = stream(row);
        return new ParkedRecord(
                Coded.parse(Service.class, row.getString("service")),
                row.getLong("id"),
                stream,
                stream.startsWith(SHOP_STREAM) ? stream.substring(SHOP_STREAM.length()) : null,
                requireNonNullElse(row.getString("what"), "a record on " + row.getString("topic")),
                row.getString("reason"),
                Times.read(row, "parked_at"),
                Times.read(row, "tried_at"),
                row.getObject("attempts", Integer.class));
    }

    /** An event's key is its stream, and a raw page's is its shop. */
    private static String stream(ResultSet row) throws SQLException {
        String key = row.getString("key");
        return Topics.PAGES.equals(row.getString("topic")) ? AboutRun.streamOf(key) : key;
    }
}
