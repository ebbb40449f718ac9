package io.pricemill.matcher.catalogue;

import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.events.MatcherEvent.WildPricesConfirmed;
import io.pricemill.model.events.MatcherEvent.WildPricesSeen;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The view of which points are wild, and which of those have been seen again. */
record WildPriceTable(JdbcClient jdbc) {

    void add(WildPricesSeen seen) {
        Columns.single(seen.ids())
                .update(
                        jdbc,
                        "insert into wild_prices (shop, run, id) select ?, ?, unnest(?::text[])",
                        seen.shop(),
                        seen.run());
    }

    void confirm(WildPricesConfirmed again) {
        Columns.single(again.ids()).update(jdbc, """
                update wild_prices wild set confirmed_in = ?, confirmed_at = ?
                from history point
                join offers using (shop, id)
                where point.shop = ? and point.id = any(?)
                  and (wild.shop, wild.id, wild.run) = (point.shop, point.id, point.run) and confirmed_in is null
                  and not exists (
                      select from history later
                      where (later.shop, later.id) = (point.shop, point.id) and later.run >= point.run
                        and (later.price, later.currency) is distinct from (offers.price, offers.currency))
                """, again.run(), Times.utc(again.seenAt()), again.shop());
    }
}
