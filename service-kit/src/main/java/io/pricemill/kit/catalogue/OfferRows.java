package io.pricemill.kit.catalogue;

import io.pricemill.kit.sql.Times;
import io.pricemill.model.Coded;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.offers.Size;
import io.pricemill.model.products.OfferName;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Reads rows of the matcher's view of offers. */
public final class OfferRows {
    /** All that {@link #shopOffer} reads. The view's other columns are long, and slow a sort. */
    static final String COLUMNS = """
            shop, id, product, title, brand, sku, gtin, mpn, price, list_price, currency, availability, url, image,
            source, size, size_amount, size_unit, family, seen_at, unconfirmed""";

    private OfferRows() {}

    static ShopOffer shopOffer(ResultSet row, int number) throws SQLException {
        return new ShopOffer(
                row.getString("shop"),
                row.getString("product"),
                offer(row),
                Times.read(row, "seen_at"),
                size(row),
                row.getString("family"),
                row.getBoolean("unconfirmed"));
    }

    /** Reads the columns PREFIXshop and PREFIXid. A large catalogue would otherwise hold a shop's id once a row. */
    public static OfferName name(ResultSet row, String prefix) throws SQLException {
        return new OfferName(row.getString(prefix + "shop").intern(), row.getString(prefix + "id"));
    }

    public static @Nullable Size size(ResultSet row) throws SQLException {
        String label = row.getString("size");
        return label == null ? null : new Size(label, row.getBigDecimal("size_amount"), row.getString("size_unit"));
    }

    private static Offer offer(ResultSet row) throws SQLException {
        return new Offer(
                row.getString("id"),
                row.getString("title"),
                row.getString("brand"),
                row.getString("sku"),
                row.getString("gtin"),
                row.getBigDecimal("price"),
                row.getBigDecimal("list_price"),
                row.getString("currency"),
                Coded.parse(Availability.class, row.getString("availability")),
                row.getString("url"),
                row.getString("image"),
                row.getString("source"),
                row.getString("mpn"));
    }
}
