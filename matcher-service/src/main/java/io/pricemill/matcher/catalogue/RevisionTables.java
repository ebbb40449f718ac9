package io.pricemill.matcher.catalogue;

import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.events.LastRelease;
import io.pricemill.model.events.MatcherEvent.CatalogueRevised;
import io.pricemill.model.events.MatcherEvent.HistoryRevised;
import io.pricemill.model.events.MatcherEvent.RevisionBegun;
import io.pricemill.model.events.MatcherEvent.WildPricesRevised;
import io.pricemill.model.offers.HistoryChanges;
import io.pricemill.model.offers.HistoryChanges.LastSeen;
import io.pricemill.model.offers.HistoryChanges.Point;
import io.pricemill.model.trends.WildMark;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What a revision does to the views of history, and of when offers were seen. */
record RevisionTables(JdbcClient jdbc) {
    void begin(RevisionBegun revision) {
        String shop = revision.shop();
        jdbc.sql("update offers set unseen_in = null, last_seen_at = null where shop = ? and unseen_in is not null")
                .param(shop)
                .update();
        jdbc.sql("delete from shops where shop = ?").param(shop).update();
        LastRelease newest = revision.newest();
        if (newest != null) {
            jdbc.sql("insert into shops (shop, run, seen_at) values (?, ?, ?)")
                    .params(shop, newest.run(), Times.utc(newest.seenAt()))
                    .update();
        }
    }

    void close(CatalogueRevised revised) {
        jdbc.sql("update shops set revision = ? where shop = ?")
                .params(revised.revision(), revised.shop())
                .update();
    }

    void reviseHistory(HistoryRevised revision) {
        String shop = revision.shop();
        HistoryChanges changes = revision.changes();
        Columns<Point> dropped = Columns.of(changes.dropped()).add(Point::id).add(Point::run);
        String named = " where shop = ? and (id, run) in (select * from unnest(?::text[], ?::bigint[]))";
        dropped.update(jdbc, "delete from history" + named, shop);
        dropped.update(jdbc, "delete from wild_prices" + named, shop);
        Columns.of(changes.added())
                .add(Point::id)
                .add(Point::run)
                .add(point -> Times.asStored(point.at()))
                .add(Point::price)
                .add(Point::listPrice)
                .add(Point::currency)
                .add(Point::availability)
                .update(jdbc, """
                        insert into history (shop, id, run, at, price, list_price, currency, availability)
                        select ?, * from unnest(
                            ?::text[], ?::bigint[], ?::timestamptz[], ?::numeric[], ?::numeric[], ?::text[], ?::text[])
                        """, shop);
        Columns.of(changes.unseen())
                .add(LastSeen::id)
                .add(seen -> Times.asStored(seen.at()))
                .update(jdbc, """
                update offers set unseen_in = shops.run, last_seen_at = unseen.at
                from (select * from shops where shop = ?) as shops, unnest(?::text[], ?::timestamptz[]) as unseen (id, at)
                where offers.shop = shops.shop and offers.id = unseen.id
                """, shop);
    }

    void reviseMarks(WildPricesRevised revision) {
        Columns.of(revision.marks()).add(WildMark::id).add(WildMark::run).update(jdbc, """
                delete from wild_prices where shop = ? and (id, run) in (select * from unnest(?::text[], ?::bigint[]))
                """, revision.shop());
        Columns.of(revision.marks().stream().filter(WildMark::wild).toList())
                .add(WildMark::id)
                .add(WildMark::run)
                .add(WildMark::confirmedIn)
                .add(WildMark::confirmedAt)
                .update(jdbc, """
                        insert into wild_prices (shop, id, run, confirmed_in, confirmed_at)
                        select ?, * from unnest(?::text[], ?::bigint[], ?::bigint[], ?::timestamptz[])
                        """, revision.shop());
    }
}
