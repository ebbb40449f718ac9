package io.pricemill.standalone.offerfile;

import io.pricemill.model.offers.Availability;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.tables.Header;
import java.util.regex.Pattern;

/** Reads an availability as people and trackers write it: in words, as a yes or no, or as a quantity. */
final class StockWords {
    private static final Pattern QUANTITY = Pattern.compile("[1-9]\\d*");
    private static final Pattern SCHEMA_ORG = Pattern.compile("^https?://schema\\.org/");

    private StockWords() {}

    /** Throws {@link Unreadable} for other words, since a sold-out price must not pass for one that could be paid. */
    static Availability read(String cell) {
        if (Prices.isUnstated(cell)) {
            return Availability.UNKNOWN;
        }
        if (QUANTITY.matcher(cell).matches()) {
            return Availability.IN_STOCK;
        }
        return switch (Header.key(SCHEMA_ORG.matcher(cell).replaceFirst(""))) {
            case "instock", "available", "limitedavailability", "yes", "y", "true", "재고있음" -> Availability.IN_STOCK;
            case "outofstock", "soldout", "unavailable", "discontinued", "no", "n", "false", "0", "품절" ->
                Availability.OUT_OF_STOCK;
            case "preorder", "backorder" -> Availability.PREORDER;
            case "missing" -> Availability.MISSING;
            case "unknown", "" -> Availability.UNKNOWN;
            default ->
                throw new Unreadable(ShopText.quote(cell)
                        + " is not an availability. Write in_stock, out_of_stock, preorder, missing or unknown");
        };
    }
}
