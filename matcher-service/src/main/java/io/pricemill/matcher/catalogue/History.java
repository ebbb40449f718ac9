package io.pricemill.matcher.catalogue;

import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.events.MatcherEvent.OffersUpdated;
import java.time.OffsetDateTime;
import org.springframework.jdbc.core.simple.JdbcClient;

/** An offer gains a point at first sight and when its price, list price, currency or availability changes. */
final class History {
    private final JdbcClient jdbc;

    History(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Compares with the table of offers, so it must run before the update reaches that table. */
    void addPointsFor(OffersUpdated update) {
        OffsetDateTime at = Times.utc(update.seenAt());
        Columns.of(update.changes().changed())
                .add(listed -> listed.offer().id())
                .add(listed -> listed.offer().price())
                .add(listed -> listed.offer().listPrice())
                .add(listed -> listed.offer().currency())
                .add(listed -> listed.offer().availability())
                .update(jdbc, """
                        insert into history (shop, run, at, id, price, list_price, currency, availability)
                        select release.*, seen.*
                        from (values (?, ?, ?)) as release (shop, run, at),
                             unnest(?::text[], ?::numeric[], ?::numeric[], ?::text[], ?::text[])
                                 as seen (id, price, list_price, currency, availability)
                        where (seen.price, seen.list_price, seen.currency, seen.availability) is distinct from (
                            select (price, list_price, currency, availability)
                            from offers where shop = release.shop and id = seen.id)
                        """, update.shop(), update.run(), at);
        Columns.single(update.changes().missing()).update(jdbc, """
                insert into history (run, at, shop, id, price, list_price, currency, availability)
                select ?, ?, shop, id, price, list_price, currency, 'missing'
                from offers where shop = ? and id = any(?)
                """, update.run(), at, update.shop());
    }
}
