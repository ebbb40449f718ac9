package io.pricemill.standalone.reading;

import io.pricemill.model.offers.Offer;
import io.pricemill.standalone.export.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An offer from a file. The fields that a crawl would make from the page's address are null where it has none. */
public record SavedOffer(
        String file,
        @Nullable String id,
        @Nullable String title,
        @Nullable String url,
        @Nullable String image,
        Offer offer) {

    public static final List<Column<SavedOffer>> COLUMNS = List.of(
            new Column<>("file", SavedOffer::file),
            new Column<>("id", SavedOffer::id),
            new Column<>("title", SavedOffer::title),
            new Column<>("brand", row -> row.offer().brand()),
            new Column<>("sku", row -> row.offer().sku()),
            new Column<>("gtin", row -> row.offer().gtin()),
            new Column<>("price", row -> row.offer().price()),
            new Column<>("list_price", row -> row.offer().listPrice()),
            new Column<>("currency", row -> row.offer().currency()),
            new Column<>("availability", row -> row.offer().availability()),
            new Column<>("url", SavedOffer::url),
            new Column<>("image", SavedOffer::image),
            new Column<>("source", row -> row.offer().source()),
            new Column<>("mpn", row -> row.offer().mpn()));
}
