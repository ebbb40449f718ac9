package io.pricemill.monitor.prices;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.codec.Json;
import io.pricemill.kit.sql.Columns;
import io.pricemill.model.events.MonitorEvent;
import io.pricemill.model.events.MonitorEvent.TargetsLeft;
import io.pricemill.model.events.MonitorEvent.TargetsReached;
import io.pricemill.model.events.MonitorEvent.WatchAdded;
import io.pricemill.model.events.MonitorEvent.WatchRemoved;
import io.pricemill.model.events.MonitorEvent.WatchesForgotten;
import io.pricemill.model.events.MonitorEvent.WatchesSurveyed;
import io.pricemill.model.watches.PriceWatch;
import io.pricemill.model.watches.Survey;
import io.pricemill.model.watches.WatchedOffer;
import io.pricemill.monitor.prices.rules.Surveys;
import io.pricemill.monitor.prices.rules.Watchlist;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The view of the stored watches, and of what all watches remember. */
@Component
public class WatchBook {
    private final JdbcClient jdbc;

    public WatchBook(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Surveys surveysOf(String shop) {
        List<Survey> surveys = jdbc.sql("select * from surveys where shop = ?")
                .param(shop)
                .query(WatchBook::survey)
                .list();
        return new Surveys(surveys.stream().collect(toMap(Survey::watch, Function.identity())));
    }

    /** These shops' surveys, by watch. */
    Map<String, List<Survey>> surveysOf(List<String> shops) {
        return jdbc
                .sql("select * from surveys where shop = any(?)")
                .param(Columns.array(shops))
                .query(WatchBook::survey)
                .list()
                .stream()
                .collect(groupingBy(Survey::watch));
    }

    Set<WatchedOffer> reachedAmong(String shop, List<String> ids) {
        return jdbc.sql("select watch, id from reached_targets where shop = ? and id = any(?)")
                .params(shop, Columns.array(ids))
                .query((row, number) -> new WatchedOffer(row.getString("watch"), row.getString("id")))
                .set();
    }

    List<String> keysOtherThan(List<String> keys) {
        return jdbc.sql("select distinct watch from surveys where watch <> all(?) order by watch")
                .param(Columns.array(keys))
                .query((row, number) -> row.getString("watch"))
                .list();
    }

    /** The watches that were added as events, by name. */
    List<PriceWatch> stored() {
        return jdbc.sql("select watch from stored_watches order by lower(name), id")
                .query((row, number) -> Json.MAPPER.readValue(row.getString("watch"), PriceWatch.class))
                .list();
    }

    Set<String> storedIds() {
        return jdbc.sql("select id from stored_watches")
                .query((row, number) -> row.getString("id"))
                .set();
    }

    public void apply(MonitorEvent.OfWatches event) {
        if (event instanceof WatchesSurveyed surveyed) {
            Columns.of(surveyed.surveys())
                    .add(Survey::watch)
                    .add(Survey::matched)
                    .add(survey -> String.join(",", survey.uncompared()))
                    .update(jdbc, """
                            insert into surveys (shop, watch, matched, uncompared)
                            select ?, watch, matched, string_to_array(uncompared, ',')
                            from unnest(?::text[], ?::boolean[], ?::text[]) as survey (watch, matched, uncompared)
                            on conflict (shop, watch) do update
                            set matched = excluded.matched, uncompared = excluded.uncompared
                            """, surveyed.shop());
        } else if (event instanceof TargetsReached reached) {
            columns(reached.offers()).update(jdbc, """
                    insert into reached_targets (shop, id, watch) select ?, * from unnest(?::text[], ?::text[])
                    on conflict do nothing
                    """, reached.shop());
        } else if (event instanceof TargetsLeft left) {
            columns(left.offers()).update(jdbc, """
                    delete from reached_targets
                    where shop = ? and (id, watch) in (select * from unnest(?::text[], ?::text[]))
                    """, left.shop());
        } else if (event instanceof WatchesForgotten forgotten) {
            Columns<String> keys = Columns.single(forgotten.watches());
            keys.update(jdbc, "delete from surveys where watch = any(?)");
            keys.update(jdbc, "delete from reached_targets where watch = any(?)");
        } else if (event instanceof WatchAdded added) {
            PriceWatch watch = added.watch();
            jdbc.sql("insert into stored_watches (id, name, watch) values (?, ?, ?::json)")
                    .params(Watchlist.keyOf(watch), watch.name(), Json.MAPPER.writeValueAsString(watch))
                    .update();
        } else if (event instanceof WatchRemoved removed) {
            jdbc.sql("delete from stored_watches where id = ?")
                    .param(removed.id())
                    .update();
        }
    }

    private static Columns<WatchedOffer> columns(List<WatchedOffer> offers) {
        return Columns.of(offers).add(WatchedOffer::id).add(WatchedOffer::watch);
    }

    private static Survey survey(ResultSet row, int number) throws SQLException {
        String[] uncompared = (String[]) row.getArray("uncompared").getArray();
        return new Survey(row.getString("watch"), row.getBoolean("matched"), List.of(uncompared));
    }
}
