package io.pricemill.kit.catalogue;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.Coded;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.PricePoint;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The history of one shop's offers, up to and including one run. */
public final class HistoryAtRun {
    private final JdbcClient jdbc;
    private final String shop;
    private final long run;

    public HistoryAtRun(JdbcClient jdbc, String shop, long run) {
        this.jdbc = jdbc;
        this.shop = shop;
        this.run = run;
    }

    /** By offer id. An offer that was first seen in a later run is left out. */
    public Map<String, List<PricePoint>> pointsOf(Collection<String> ids) {
        return jdbc.sql("""
                select shop, id, at, price, list_price, currency, availability, wild,
                       case when confirmed_in <= ? then confirmed_at end as confirmed_at
                from matcher.catalogue_history
                where shop = ? and run <= ? and id = any(?) order by id, run, at
                """).params(run, shop, run, Columns.array(ids)).query(HistoryAtRun::point).list().stream()
                .collect(groupingBy(PricePoint::id));
    }

    /** By offer id, the first point that was not imported. */
    public Map<String, PricePoint> firstCrawled(Collection<String> ids) {
        return jdbc.sql("""
                select first.* from unnest(?::text[]) as wanted (id),
                lateral (select * from matcher.catalogue_history
                         where shop = ? and id = wanted.id and run > 0 and run <= ? order by run limit 1) first
                """).param(Columns.array(ids)).params(shop, run).query(HistoryAtRun::point).list().stream()
                .collect(toMap(PricePoint::id, point -> point));
    }

    /** Those of these offers that gained a point, or had a wild price confirmed, in this very run. */
    public Set<String> changedAmong(Collection<String> ids) {
        return jdbc.sql("""
                select id from matcher.catalogue_history where shop = ? and ? in (run, confirmed_in) and id = any(?)
                """)
                .params(shop, run, Columns.array(ids))
                .query((row, number) -> row.getString("id"))
                .set();
    }

    /** Reads a row of {@code catalogue_history}. */
    public static PricePoint point(ResultSet row, int number) throws SQLException {
        return new PricePoint(
                row.getString("shop"),
                row.getString("id"),
                Times.read(row, "at"),
                row.getBigDecimal("price"),
                row.getBigDecimal("list_price"),
                row.getString("currency"),
                Coded.parse(Availability.class, row.getString("availability")),
                row.getBoolean("wild"),
                Times.readOrNull(row, "confirmed_at"));
    }
}
