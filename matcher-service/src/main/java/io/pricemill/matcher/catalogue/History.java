package io.pricemill.matcher.catalogue;

import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.events.MatcherEvent.OffersUpdated;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.Offer;
import java.time.OffsetDateTime;
import java.util.List;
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
        columnsOf(update.changes().changed().stream().map(ListedOffer::offer).toList())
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

    /** For offers that are not in the table of offers, so that there is nothing to compare with. */
    void addFirstPoints(OffersUpdated update, List<Offer> arrivals) {
        columnsOf(arrivals).update(jdbc, """
                insert into history (shop, run, at, id, price, list_price, currency, availability)
                select ?, ?, ?, unnest(?::text[]), unnest(?::numeric[]), unnest(?::numeric[]),
                    unnest(?::text[]), unnest(?::text[])
                """, update.shop(), update.run(), Times.utc(update.seenAt()));
    }

    private static Columns<Offer> columnsOf(List<Offer> offers) {
        return Columns.of(offers)
                .add(Offer::id)
                .add(Offer::price)
                .add(Offer::listPrice)
                .add(Offer::currency)
                .add(Offer::availability);
    }
}
