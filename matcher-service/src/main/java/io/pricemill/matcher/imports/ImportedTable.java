package io.pricemill.matcher.imports;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.Coded;
import io.pricemill.model.events.MatcherEvent.HistoryImported;
import io.pricemill.model.events.MatcherEvent.ImportsWithdrawn;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.ImportedPoint;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The view of imported points. */
public record ImportedTable(JdbcClient jdbc) {

    public void put(HistoryImported imported) {
        Columns.of(imported.points())
                .add(ImportedPoint::id)
                .add(ImportedPoint::at)
                .add(ImportedPoint::price)
                .add(ImportedPoint::listPrice)
                .add(ImportedPoint::currency)
                .add(ImportedPoint::availability)
                .add(ImportedPoint::wild)
                .add(point -> point.repeats().stream().map(Instant::toString).collect(joining(",", "{", "}")))
                .update(jdbc, """
                        insert into imported_history
                            (shop, id, at, price, list_price, currency, availability, wild, repeats)
                        select ?, id, at, price, list_price, currency, availability, wild, repeats::timestamptz[]
                        from unnest(?::text[], ?::timestamptz[], ?::numeric[], ?::numeric[], ?::text[], ?::text[],
                                    ?::boolean[], ?::text[])
                            as point (id, at, price, list_price, currency, availability, wild, repeats)
                        on conflict (shop, id, at) do update
                        set price = excluded.price, list_price = excluded.list_price, currency = excluded.currency,
                            availability = excluded.availability, wild = excluded.wild, repeats = excluded.repeats
                        """, imported.shop());
    }

    public void remove(ImportsWithdrawn withdrawn) {
        Columns.of(withdrawn.points())
                .add(ImportedPoint.Key::id)
                .add(ImportedPoint.Key::at)
                .update(jdbc, """
                        delete from imported_history
                        where shop = ? and (id, at) in (select * from unnest(?::text[], ?::timestamptz[]))
                        """, withdrawn.shop());
    }

    /** By offer id, oldest first. */
    Map<String, List<ImportedPoint>> pointsOf(String shop, Collection<String> ids) {
        return jdbc
                .sql("select * from imported_history where shop = ? and id = any(?) order by id, at")
                .params(shop, Columns.array(ids))
                .query(ImportedTable::point)
                .list()
                .stream()
                .collect(groupingBy(ImportedPoint::id));
    }

    private static ImportedPoint point(ResultSet row, int number) throws SQLException {
        return new ImportedPoint(
                row.getString("id"),
                Times.read(row, "at"),
                row.getBigDecimal("price"),
                row.getBigDecimal("list_price"),
                row.getString("currency"),
                Coded.parse(Availability.class, row.getString("availability")),
                row.getBoolean("wild"),
                Stream.of((Timestamp[]) row.getArray("repeats").getArray())
                        .map(Timestamp::toInstant)
                        .toList());
    }
}
