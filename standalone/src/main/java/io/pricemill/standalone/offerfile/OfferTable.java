package io.pricemill.standalone.offerfile;

import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.tables.Header;
import io.pricemill.platforms.tables.Table;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Finds the header of a table of offers, and reads the rows under it. */
final class OfferTable {
    private static final List<String> REQUIRED = List.of("shop", "id", "title");
    private static final Set<String> COLUMNS =
            Set.of("shop", "id", "title", "brand", "mpn", "gtin", "price", "currency", "description");
    private static final String EXPECTED =
            "It needs shop, id and title, and may have brand, mpn, gtin, price, currency and description";
    private static final int MAX_OFFERS = 5_000_000;

    private OfferTable() {}

    /** Throws {@link Refusal} or {@link Unreadable} unless every row can be read. */
    static OfferFile read(Table.Text text) throws IOException {
        Header header = header(TableFile.opening(text, EXPECTED));
        return new Table(text, header, COLUMNS)
                .fold(() -> new OfferRows(header.separator(), MAX_OFFERS), OfferRows::add)
                .finish();
    }

    private static Header header(String opening) {
        Header header = Header.find(opening, COLUMNS)
                .orElseThrow(() -> new Refusal("it has no header row with a shop, id or title column. " + EXPECTED));
        List<String> missing =
                REQUIRED.stream().filter(column -> !header.has(column)).toList();
        if (!missing.isEmpty()) {
            throw new Refusal("the column %s is missing from the header on line %d, which has %s"
                    .formatted(
                            String.join(" and the column ", missing),
                            header.linesBefore() + 1,
                            ShopText.quote(String.join(", ", header.names()))));
        }
        return header;
    }
}
