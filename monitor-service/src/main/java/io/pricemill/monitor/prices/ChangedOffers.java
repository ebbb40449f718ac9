package io.pricemill.monitor.prices;

import io.pricemill.kit.sql.Columns;
import io.pricemill.model.events.MatcherEvent.CatalogueChanged;
import io.pricemill.model.events.MatcherEvent.OffersUpdated;
import io.pricemill.model.products.OfferName;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Keeps the ids of a release's changed offers until the event that closes it. */
record ChangedOffers(JdbcClient jdbc) {

    void add(OffersUpdated update) {
        List<String> ids = update.changes().changed().stream()
                .map(listed -> listed.offer().id())
                .toList();
        add(update.run(), ids);
    }

    void add(long run, List<String> ids) {
        Columns.single(ids).update(jdbc, "insert into changed_offers (run, ids) values (?, ?)", run);
    }

    /** Removes and returns them, in the chunks that they came in. */
    List<List<OfferName>> take(CatalogueChanged release) {
        return jdbc.sql("delete from changed_offers where run = ? returning ids")
                .param(release.run())
                .query((row, number) -> Stream.of((String[]) row.getArray("ids").getArray())
                        .map(id -> new OfferName(release.shop(), id))
                        .toList())
                .list();
    }
}
