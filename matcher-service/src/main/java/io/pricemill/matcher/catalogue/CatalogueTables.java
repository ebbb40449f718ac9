package io.pricemill.matcher.catalogue;

import io.pricemill.kit.events.Projection;
import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.matcher.matching.Identity;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.MatcherEvent.CatalogueChanged;
import io.pricemill.model.events.MatcherEvent.OffersGrouped;
import io.pricemill.model.events.MatcherEvent.OffersUpdated;
import io.pricemill.model.events.MatcherEvent.Placement;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.OfferChanges;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The views of the matcher's events. */
@Component
class CatalogueTables implements Projection {
    private final JdbcClient jdbc;
    private final History history;

    private record Row(Offer offer, Identity identity) {}

    CatalogueTables(JdbcClient jdbc) {
        this.jdbc = jdbc;
        this.history = new History(jdbc);
    }

    @Override
    public void apply(Event event) {
        if (event instanceof OffersUpdated update) {
            history.addPointsFor(update);
            upsert(update.shop(), update.changes().changed());
            markAbsences(update);
        } else if (event instanceof OffersGrouped grouped) {
            place(grouped.placements());
        } else if (event instanceof CatalogueChanged changed) {
            jdbc.sql("""
                    insert into shops (shop, run, seen_at) values (?, ?, ?)
                    on conflict (shop) do update set run = excluded.run, seen_at = excluded.seen_at
                    """)
                    .params(changed.shop(), changed.run(), Times.utc(changed.seenAt()))
                    .update();
        }
    }

    private void upsert(String shop, List<ListedOffer> changed) {
        List<Row> rows = changed.stream()
                .map(listed -> new Row(listed.offer(), Identity.of(shop, listed.offer())))
                .toList();
        Columns.of(rows)
                .add(row -> row.offer().id())
                .add(row -> row.offer().title())
                .add(row -> row.offer().brand())
                .add(row -> row.offer().sku())
                .add(row -> row.offer().gtin())
                .add(row -> row.offer().price())
                .add(row -> row.offer().listPrice())
                .add(row -> row.offer().currency())
                .add(row -> row.offer().availability())
                .add(row -> row.offer().url())
                .add(row -> row.offer().image())
                .add(row -> row.offer().source())
                .add(row -> row.identity().barcode())
                .add(row -> row.identity().nameKey())
                .add(row -> row.identity().size())
                .update(jdbc, """
                        insert into offers (shop, id, title, brand, sku, gtin, price, list_price,
                                            currency, availability, url, image, source, barcode, name_key, size)
                        select ?, * from unnest(
                            ?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::numeric[], ?::numeric[],
                            ?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::uuid[], ?::text[])
                        on conflict (shop, id) do update
                        set title = excluded.title, brand = excluded.brand, sku = excluded.sku, gtin = excluded.gtin,
                            price = excluded.price, list_price = excluded.list_price, currency = excluded.currency,
                            availability = excluded.availability, url = excluded.url, image = excluded.image,
                            source = excluded.source, barcode = excluded.barcode, name_key = excluded.name_key,
                            size = excluded.size
                        """, shop);
    }

    private void markAbsences(OffersUpdated update) {
        OfferChanges changes = update.changes();
        Columns.single(changes.missing())
                .update(
                        jdbc,
                        "update offers set availability = 'missing' where shop = ? and id = any(?)",
                        update.shop());
        Columns.single(changes.removed())
                .update(jdbc, "delete from offers where shop = ? and id = any(?)", update.shop());
        // The shop's row still describes the release before this one.
        Columns.single(changes.notSeen()).update(jdbc, """
                update offers
                set unseen_in = ?, last_seen_at = case when unseen_in = shops.run then last_seen_at else seen_at end
                from shops
                where shops.shop = offers.shop and offers.shop = ? and id = any(?)
                """, update.run(), update.shop());
    }

    private void place(List<Placement> placements) {
        Columns.of(placements)
                .add(Placement::shop)
                .add(Placement::offer)
                .add(Placement::product)
                .add(Placement::reason)
                .update(jdbc, """
                        update offers set product = placed.product, reason = placed.reason
                        from unnest(?::text[], ?::text[], ?::bigint[], ?::text[]) as placed (shop, id, product, reason)
                        where offers.shop = placed.shop and offers.id = placed.id
                        """);
    }
}
