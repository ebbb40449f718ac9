package io.pricemill.matcher.catalogue;

import io.pricemill.kit.sql.Columns;
import io.pricemill.model.events.MatcherEvent.OffersUpdated;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.offers.Size;
import io.pricemill.model.products.Evidence;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Writes what shops say to the table of offers. */
record OfferTable(JdbcClient jdbc) {
    /** Those of the ids that the shop's offers have now. */
    Set<String> among(String shop, List<String> ids) {
        return jdbc.sql("select id from offers where shop = ? and id = any(?)")
                .params(shop, Columns.array(ids))
                .query((row, number) -> row.getString("id"))
                .set();
    }

    /** Adds offers that are not in the table, each with its size and its product. */
    void insert(String shop, List<Arrival> arrivals) {
        Columns.of(arrivals)
                .addAll(columnsOf(arrivals.stream().map(Arrival::offer).toList()))
                .add(arrival -> arrival.measurement().familyKey())
                .addFrom(Arrival::size, Size::label)
                .addFrom(Arrival::size, Size::amount)
                .addFrom(Arrival::size, Size::unit)
                .add(arrival -> arrival.placement().product())
                .addFrom(Arrival::evidence, evidence -> evidence.partner().shop())
                .addFrom(Arrival::evidence, evidence -> evidence.partner().id())
                .addFrom(Arrival::evidence, Evidence::basis)
                .addFrom(Arrival::evidence, Evidence::text)
                .update(jdbc, """
                        insert into offers (shop, id, title, brand, sku, gtin, mpn, price, list_price,
                                            currency, availability, url, image, source,
                                            family_key, size, size_amount, size_unit,
                                            product, partner_shop, partner_id, basis, reason)
                        select ?, unnest(?::text[]), unnest(?::text[]), unnest(?::text[]), unnest(?::text[]),
                            unnest(?::text[]), unnest(?::text[]), unnest(?::numeric[]), unnest(?::numeric[]),
                            unnest(?::text[]), unnest(?::text[]), unnest(?::text[]), unnest(?::text[]), unnest(?::text[]),
                            unnest(?::bigint[]), unnest(?::text[]), unnest(?::numeric[]), unnest(?::text[]),
                            unnest(?::bigint[]), unnest(?::text[]), unnest(?::text[]), unnest(?::text[]), unnest(?::text[])
                        """, shop);
    }

    void upsert(String shop, List<ListedOffer> changed) {
        columnsOf(changed.stream().map(ListedOffer::offer).toList()).update(jdbc, """
                        insert into offers (shop, id, title, brand, sku, gtin, mpn, price, list_price,
                                            currency, availability, url, image, source)
                        select ?, * from unnest(
                            ?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::numeric[], ?::numeric[],
                            ?::text[], ?::text[], ?::text[], ?::text[], ?::text[])
                        on conflict (shop, id) do update
                        set title = excluded.title, brand = excluded.brand, sku = excluded.sku, gtin = excluded.gtin,
                            mpn = excluded.mpn, price = excluded.price, list_price = excluded.list_price,
                            currency = excluded.currency, availability = excluded.availability, url = excluded.url,
                            image = excluded.image, source = excluded.source
                        """, shop);
    }

    void markAbsences(String shop, OfferChanges changes) {
        Columns.single(changes.missing())
                .update(jdbc, "update offers set availability = 'missing' where shop = ? and id = any(?)", shop);
        Columns.single(changes.removed()).update(jdbc, """
                with gone as (delete from offers where shop = ? and id = any(?) returning shop, id, product)
                insert into former_offers (shop, id, product) select * from gone
                on conflict (shop, id) do update set product = excluded.product
                """, shop);
    }

    void markUnseen(OffersUpdated update) {
        // The shop's row still describes the release before this one.
        Columns.single(update.changes().notSeen()).update(jdbc, """
                update offers
                set unseen_in = ?, last_seen_at = case when unseen_in = shops.run then last_seen_at else seen_at end
                from shops
                where shops.shop = offers.shop and offers.shop = ? and id = any(?)
                """, update.run(), update.shop());
    }

    private static Columns<Offer> columnsOf(List<Offer> offers) {
        return Columns.of(offers)
                .add(Offer::id)
                .add(Offer::title)
                .add(Offer::brand)
                .add(Offer::sku)
                .add(Offer::gtin)
                .add(Offer::mpn)
                .add(Offer::price)
                .add(Offer::listPrice)
                .add(Offer::currency)
                .add(Offer::availability)
                .add(Offer::url)
                .add(Offer::image)
                .add(Offer::source);
    }
}
