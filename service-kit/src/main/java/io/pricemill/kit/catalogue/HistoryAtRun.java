package io.pricemill.kit.catalogue;

import static java.util.stream.Collectors.groupingBy;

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

    HistoryAtRun(JdbcClient jdbc, String shop, long run) {
        this.jdbc = jdbc;
        this.shop = shop;
        this.run = run;
    }

    /** By offer id. An offer that was first seen in a later run is left out. */
    public Map<String, List<PricePoint>> pointsOf(Collection<String> ids) {
        return jdbc
                .sql(
                        "select * from matcher.catalogue_history where shop = ? and run <= ? and id = any(?) order by id, run")
                .params(shop, run, Columns.array(ids))
                .query(HistoryAtRun::point)
                .list()
                .stream()
                .collect(groupingBy(PricePoint::id));
    }

    /** Those of these offers that gained a point in this very run. */
    public Set<String> changedAmong(Collection<String> ids) {
        return jdbc.sql("select id from matcher.catalogue_history where shop = ? and run = ? and id = any(?)")
                .params(shop, run, Columns.array(ids))
                .query((row, number) -> row.getString("id"))
                .set();
    }

    static PricePoint point(ResultSet row, int number) throws SQLException {
        return new PricePoint(
                row.getString("shop"),
                row.getString("id"),
                Times.read(row, "at"),
                row.getBigDecimal("price"),
                row.getBigDecimal("list_price"),
                row.getString("currency"),
                Coded.parse(Availability.class, row.getString("availability")));
    }
}
