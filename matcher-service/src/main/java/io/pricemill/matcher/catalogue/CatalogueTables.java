package io.pricemill.matcher.catalogue;

import io.pricemill.kit.events.Projection;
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
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The views of the matcher's events. */
@Component
public class CatalogueTables implements Projection {
    private final JdbcClient jdbc;
    private final OfferTable offers;
    private final History history;
    private final ProductTables products;

    public CatalogueTables(JdbcClient jdbc) {
        this.jdbc = jdbc;
        this.offers = new OfferTable(jdbc);
        this.history = new History(jdbc);
        this.products = new ProductTables(jdbc);
    }

    /** Writes a new offer's row once. Its three events would otherwise each write it, with all of its indexes. */
    @Override
    public void applyAll(List<? extends Event> events) {
        if (!MatchedUpdate.describes(events)) {
            events.forEach(this::apply);
            return;
        }
        var update = (OffersUpdated) events.get(0);
        List<String> ids = update.changes().changed().stream()
                .map(listed -> listed.offer().id())
                .toList();
        var matched = MatchedUpdate.of(update, events, offers.among(update.shop(), ids));

        List<Arrival> arrivals = matched.arrivals();
        history.addFirstPoints(update, arrivals.stream().map(Arrival::offer).toList());
        offers.insert(update.shop(), arrivals);
        products.follow(arrivals.stream().map(Arrival::placement).toList());
        matched.rest().forEach(this::apply);
    }

    @Override
    public void apply(Event event) {
        if (event instanceof OffersUpdated update) {
            history.addPointsFor(update);
            offers.upsert(update.shop(), update.changes().changed());
            offers.markAbsences(update.shop(), update.changes());
            offers.markUnseen(update);
        } else if (event instanceof OffersRevised revised) {
            offers.upsert(revised.shop(), revised.changes().changed());
            offers.markAbsences(revised.shop(), revised.changes());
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
}
