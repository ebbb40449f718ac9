package io.pricemill.matcher.catalogue;

import io.pricemill.kit.events.Projection;
import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.matcher.imports.ImportedTable;
import io.pricemill.matcher.products.ProductTables;
import io.pricemill.matcher.rates.RateTables;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.MatcherEvent.CatalogueChanged;
import io.pricemill.model.events.MatcherEvent.CatalogueRevised;
import io.pricemill.model.events.MatcherEvent.HistoryImported;
import io.pricemill.model.events.MatcherEvent.HistoryRevised;
import io.pricemill.model.events.MatcherEvent.ImportsWithdrawn;
import io.pricemill.model.events.MatcherEvent.OfProducts;
import io.pricemill.model.events.MatcherEvent.OffersRevised;
import io.pricemill.model.events.MatcherEvent.OffersUpdated;
import io.pricemill.model.events.MatcherEvent.RevisionBegun;
import io.pricemill.model.events.MatcherEvent.WildPricesConfirmed;
import io.pricemill.model.events.MatcherEvent.WildPricesRevised;
import io.pricemill.model.events.MatcherEvent.WildPricesSeen;
import io.pricemill.model.events.RatesEvent;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.OfferChanges;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The views of the matcher's events. */
@Component
public class CatalogueTables implements Projection {
    private final JdbcClient jdbc;
    private final History history;
    private final ProductTables products;

    public CatalogueTables(JdbcClient jdbc) {
        this.jdbc = jdbc;
        this.history = new History(jdbc);
        this.products = new ProductTables(jdbc);
    }

    @Override
    public void apply(Event event) {
        if (event instanceof OffersUpdated update) {
            history.addPointsFor(update);
            upsert(update.shop(), update.changes().changed());
            markAbsences(update.shop(), update.changes());
            markUnseen(update);
        } else if (event instanceof OffersRevised revised) {
            upsert(revised.shop(), revised.changes().changed());
            markAbsences(revised.shop(), revised.changes());
        } else if (event instanceof RevisionBegun begun) {
            new RevisionTables(jdbc).begin(begun);
        } else if (event instanceof HistoryRevised revised) {
            new RevisionTables(jdbc).reviseHistory(revised);
        } else if (event instanceof WildPricesRevised revised) {
            new RevisionTables(jdbc).reviseMarks(revised);
        } else if (event instanceof CatalogueRevised revised) {
            new RevisionTables(jdbc).close(revised);
        } else if (event instanceof WildPricesSeen seen) {
            new WildPriceTable(jdbc).add(seen);
        } else if (event instanceof WildPricesConfirmed again) {
            new WildPriceTable(jdbc).confirm(again);
        } else if (event instanceof HistoryImported imported) {
            new ImportedTable(jdbc).put(imported);
        } else if (event instanceof ImportsWithdrawn withdrawn) {
            new ImportedTable(jdbc).remove(withdrawn);
        } else if (event instanceof OfProducts change) {
            products.apply(change);
        } else if (event instanceof RatesEvent rates) {
            new RateTables(jdbc).apply(rates);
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
        Columns.of(changed.stream().map(ListedOffer::offer).toList())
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
                .add(Offer::source)
                .update(jdbc, """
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

    private void markAbsences(String shop, OfferChanges changes) {
        Columns.single(changes.missing())
                .update(jdbc, "update offers set availability = 'missing' where shop = ? and id = any(?)", shop);
        Columns.single(changes.removed()).update(jdbc, """
                with gone as (delete from offers where shop = ? and id = any(?) returning shop, id, product)
                insert into former_offers (shop, id, product) select * from gone
                on conflict (shop, id) do update set product = excluded.product
                """, shop);
    }

    private void markUnseen(OffersUpdated update) {
        // The shop's row still describes the release before this one.
        Columns.single(update.changes().notSeen()).update(jdbc, """
                update offers
                set unseen_in = ?, last_seen_at = case when unseen_in = shops.run then last_seen_at else seen_at end
                from shops
                where shops.shop = offers.shop and offers.shop = ? and id = any(?)
                """, update.run(), update.shop());
    }
}
