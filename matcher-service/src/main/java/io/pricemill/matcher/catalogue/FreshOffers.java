package io.pricemill.matcher.catalogue;

import io.pricemill.kit.sql.Columns;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.products.OfferName;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Finds the offers that need matching. A new price, stock or address needs none. */
final class FreshOffers {
    private final JdbcClient jdbc;

    /** What an offer is matched on. */
    private record Identity(
            String id,
            String title,
            @Nullable String brand,
            @Nullable String gtin,
            @Nullable String mpn) {}

    FreshOffers(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Compares with the table of offers, so it must run before the changes reach that table. */
    List<OfferName> among(String shop, List<ListedOffer> changed) {
        List<Identity> seen = changed.stream()
                .map(ListedOffer::offer)
                .map(offer -> new Identity(offer.id(), offer.title(), offer.brand(), offer.gtin(), offer.mpn()))
                .toList();
        Set<Identity> stored = jdbc.sql("select id, title, brand, gtin, mpn from offers where shop = ? and id = any(?)")
                .params(shop, Columns.array(seen.stream().map(Identity::id).toList()))
                .query((row, number) -> new Identity(
                        row.getString("id"),
                        row.getString("title"),
                        row.getString("brand"),
                        row.getString("gtin"),
                        row.getString("mpn")))
                .set();
        return seen.stream()
                .filter(identity -> !stored.contains(identity))
                .map(identity -> new OfferName(shop, identity.id()))
                .toList();
    }
}
