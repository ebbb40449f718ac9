package io.pricemill.kit.catalogue;

import io.pricemill.kit.sql.Times;
import io.pricemill.model.Coded;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.ShopFreshness;
import io.pricemill.model.offers.ShopOffer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** The catalogue at one moment. Streams are read from the database as they are used; close them. */
public final class Catalogue {
    private static final int FETCH_ROWS = 2_000;

    private final JdbcClient jdbc;

    /** Work on a snapshot, such as writing it out. */
    public interface Use {
        void accept(Catalogue catalogue) throws IOException;
    }

    private Catalogue(DataSource database) {
        var template = new JdbcTemplate(database);
        template.setFetchSize(FETCH_ROWS);
        jdbc = JdbcClient.create(template);
    }

    /** Lends out one snapshot, which no release alters. A failed write comes back as an {@link UncheckedIOException}. */
    public static void read(DataSource database, Use use) {
        var snapshot = new TransactionTemplate(new JdbcTransactionManager(database));
        snapshot.setReadOnly(true);
        snapshot.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
        snapshot.executeWithoutResult(transaction -> {
            try {
                use.accept(new Catalogue(database));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    public List<ShopFreshness> shops() {
        return jdbc.sql("select * from matcher.catalogue_shops order by shop")
                .query((row, number) ->
                        new ShopFreshness(row.getString("shop"), Times.read(row, "last_success"), row.getInt("offers")))
                .list();
    }

    public Stream<ShopOffer> offersByShop() {
        return offers("select * from matcher.catalogue_offers order by shop, id");
    }

    /** In the order that {@link Products} needs. */
    public Stream<ShopOffer> offersByProduct() {
        return offers("select * from matcher.catalogue_offers order by product, shop, id");
    }

    public Stream<PricePoint> history() {
        return jdbc
                .sql("select * from matcher.catalogue_history order by shop, id, run")
                .query((row, number) -> new PricePoint(
                        row.getString("shop"),
                        row.getString("id"),
                        Times.read(row, "at"),
                        row.getBigDecimal("price"),
                        row.getBigDecimal("list_price"),
                        row.getString("currency"),
                        Coded.parse(Availability.class, row.getString("availability"))))
                .stream();
    }

    private Stream<ShopOffer> offers(String sql) {
        return jdbc
                .sql(sql)
                .query((row, number) -> new ShopOffer(
                        row.getString("shop"), row.getString("product"), offer(row), Times.read(row, "seen_at")))
                .stream();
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
                null);
    }
}
