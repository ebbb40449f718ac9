package io.pricemill.benchmark.running;

import io.pricemill.benchmark.checking.Found;
import io.pricemill.benchmark.checking.OfferKey;
import io.pricemill.benchmark.checking.WrongOutput;
import io.pricemill.benchmark.measuring.Seconds;
import io.pricemill.benchmark.measuring.Stages;
import io.pricemill.embedded.EmbeddedDatabase;
import io.pricemill.model.Service;
import io.pricemill.model.servers.DatabaseAddress;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** A data folder's PostgreSQL, started here to see what Pricemill stored. */
final class Database implements AutoCloseable {
    private final EmbeddedDatabase server;
    private final SingleConnectionDataSource connection;
    private final JdbcClient jdbc;

    Database(Path folder) {
        server = EmbeddedDatabase.start(folder);
        // It would outlive a benchmark that is stopped.
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        connection = new SingleConnectionDataSource(
                address().url(), address().user(), address().password(), true);
        jdbc = JdbcClient.create(connection);
    }

    DatabaseAddress address() {
        return server.address();
    }

    List<Found> offers() {
        return jdbc.sql("select shop, id, price from matcher.catalogue_offers")
                .query((row, number) -> new Found(key(row), row.getBigDecimal("price")))
                .list();
    }

    Map<OfferKey, Long> products() {
        Map<OfferKey, Long> products = new HashMap<>();
        jdbc.sql("select shop, id, product from matcher.catalogue_offers").query(row -> {
            products.put(key(row), row.getLong("product"));
        });
        return products;
    }

    long historyPoints() {
        return count("matcher.catalogue_history");
    }

    /** Those that have waited out their first seconds. */
    long collectorsTakingCrawls() {
        return count("collector.collectors where now() between claims_from and until");
    }

    /** The build that last passed the live check. */
    String liveBuild() {
        return jdbc.sql("""
                select data ->> 'build' from publisher.events where type = 'site-published'
                order by position desc limit 1
                """).query(String.class).single();
    }

    Stages stages(Instant began, double seconds) {
        Instant started = times(Service.MONITOR, "crawl-requested", began).get(0);
        Instant crawled = last(Service.COLLECTOR, "crawl-finished", began);
        Instant released = last(Service.VALIDATOR, "run-released", began);
        Instant matched = last(Service.MATCHER, "catalogue-changed", began);
        Instant live = last(Service.PUBLISHER, "site-published", began);
        return new Stages(
                Seconds.between(began, started),
                Seconds.between(started, crawled),
                Seconds.between(crawled, released),
                Seconds.between(released, matched),
                Seconds.between(matched, live),
                seconds - Seconds.between(began, live));
    }

    private Instant last(Service service, String type, Instant since) {
        List<Instant> times = times(service, type, since);
        return times.get(times.size() - 1);
    }

    /** When the events of a type were stored, oldest first. There must be one. */
    private List<Instant> times(Service service, String type, Instant since) {
        List<Instant> times = jdbc.sql(
                        "select at from " + service.code() + ".events where type = ? and at >= ? order by at")
                .params(type, Timestamp.from(since))
                .query((row, number) -> row.getTimestamp("at").toInstant())
                .list();
        if (times.isEmpty()) {
            throw new WrongOutput("The run stored no event " + type);
        }
        return times;
    }

    private long count(String rows) {
        return jdbc.sql("select count(*) from " + rows).query(Long.class).single();
    }

    private static OfferKey key(ResultSet row) throws SQLException {
        return new OfferKey(row.getString("shop"), row.getString("id"));
    }

    @Override
    public void close() {
        connection.destroy();
        server.close();
    }
}
