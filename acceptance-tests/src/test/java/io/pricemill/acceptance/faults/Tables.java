package io.pricemill.acceptance.faults;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.acceptance.faults.checking.Evidence;
import io.pricemill.acceptance.faults.checking.Evidence.Consumed;
import io.pricemill.acceptance.faults.checking.Evidence.Logged;
import io.pricemill.acceptance.faults.checking.Evidence.OfferRow;
import io.pricemill.acceptance.faults.checking.Evidence.Parked;
import io.pricemill.acceptance.faults.checking.Evidence.Point;
import io.pricemill.acceptance.faults.checking.Evidence.Run;
import io.pricemill.acceptance.faults.checking.Terms;
import io.pricemill.model.Service;
import io.pricemill.model.servers.DatabaseAddress;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** Reads the services' tables from outside, with plain SQL. */
final class Tables implements AutoCloseable {
    private static final String EVENTS = """
            select '%1$s' as service, id, position, stream, sequence, type,
                   coalesce((data ->> 'run')::bigint, 0) as run, md5(whole::text) as digest
            from %1$s.events whole where position > ? order by position
            """;

    private final HikariDataSource pool;
    private final JdbcClient jdbc;
    private final TransactionTemplate snapshots;

    Tables(DatabaseAddress database) {
        var config = new HikariConfig();
        config.setJdbcUrl(database.url());
        config.setUsername(database.user());
        config.setPassword(database.password());
        config.setMinimumIdle(1);
        config.setConnectionTimeout(1_000);
        pool = new HikariDataSource(config);
        jdbc = JdbcClient.create(pool);
        snapshots = new TransactionTemplate(new JdbcTransactionManager(pool));
        snapshots.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
    }

    JdbcClient jdbc() {
        return jdbc;
    }

    Evidence.Stored snapshot() {
        return snapshots.execute(transaction -> new Evidence.Stored(
                jdbc.sql("select run as number, * from monitor.runs order by run")
                        .query(Run.class)
                        .list(),
                jdbc.sql("select shop from monitor.runs where cause = 'schedule'")
                        .query(String.class)
                        .list(),
                ofEveryService(service -> eventsAfter(0, service)),
                ofEveryService(this::inbox),
                ofEveryService(this::parked),
                jdbc.sql("select * from matcher.catalogue_offers")
                        .query(Tables::offer)
                        .list(),
                jdbc.sql("select * from matcher.catalogue_history")
                        .query(Tables::point)
                        .list()));
    }

    List<Logged> eventsAfter(long position, Service service) {
        return jdbc.sql(EVENTS.formatted(service.code()))
                .param(position)
                .query(Logged.class)
                .list();
    }

    boolean anyRunIsOpen() {
        return jdbc.sql("select count(*) > 0 from monitor.runs where outcome is null")
                .query(Boolean.class)
                .single();
    }

    boolean anyNewsWaits() {
        return jdbc.sql("select count(*) > 0 from monitor.incidents where told_at is null")
                .query(Boolean.class)
                .single();
    }

    /** The shops whose catalogue has a run that was asked for after that moment. */
    List<String> shopsReleasedSince(Instant moment) {
        return jdbc.sql("select distinct shop from monitor.runs where requested_at > ? and applied_at is not null")
                .param(Timestamp.from(moment))
                .query(String.class)
                .list();
    }

    private List<Consumed> inbox(Service service) {
        return jdbc.sql("select '%1$s' as service, * from %1$s.inbox".formatted(service.code()))
                .query(Consumed.class)
                .list();
    }

    private List<Parked> parked(Service service) {
        return jdbc.sql("select '%1$s' as service, md5(payload) as digest, reason from %1$s.parked"
                        .formatted(service.code()))
                .query(Parked.class)
                .list();
    }

    private static <T> List<T> ofEveryService(Function<Service, List<T>> rows) {
        return Stream.of(Service.values()).map(rows).flatMap(List::stream).toList();
    }

    private static OfferRow offer(ResultSet row, int number) throws SQLException {
        Instant seenAt = row.getTimestamp("seen_at").toInstant();
        return new OfferRow(row.getString("shop"), row.getString("id"), row.getString("title"), terms(row), seenAt);
    }

    private static Point point(ResultSet row, int number) throws SQLException {
        Instant at = row.getTimestamp("at").toInstant();
        return new Point(row.getString("shop"), row.getString("id"), at, terms(row));
    }

    private static Terms terms(ResultSet row) throws SQLException {
        return new Terms(
                row.getBigDecimal("price"),
                row.getBigDecimal("list_price"),
                row.getString("currency"),
                row.getString("availability"));
    }

    @Override
    public void close() {
        pool.close();
    }
}
