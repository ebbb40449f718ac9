package io.pricemill.kit.catalogue;

import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.money.Exchange;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopFreshness;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.Redirect;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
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

    private final DataSource database;
    private final JdbcClient jdbc;
    private final JdbcClient allAtOnce;

    /** Work on a snapshot, such as writing it out. */
    public interface Use {
        void accept(Catalogue catalogue) throws IOException;
    }

    private Catalogue(DataSource database) {
        this.database = database;
        var template = new JdbcTemplate(database);
        template.setFetchSize(FETCH_ROWS);
        jdbc = JdbcClient.create(template);
        allAtOnce = JdbcClient.create(database);
    }

    /** Lends out one snapshot, which no release alters. A failed write comes back as an {@link UncheckedIOException}. */
    public static void read(DataSource database, Use use) {
        query(database, catalogue -> {
            try {
                use.accept(catalogue);
                return true;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** As {@link #read}, for a result. Other queries on the database share the snapshot, or an enclosing transaction. */
    public static <T> T query(DataSource database, Function<Catalogue, T> question) {
        var snapshot = new TransactionTemplate(new JdbcTransactionManager(database));
        snapshot.setReadOnly(true);
        snapshot.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
        return snapshot.execute(transaction -> question.apply(new Catalogue(database)));
    }

    /**
     * Makes the question one that another thread can ask of this same snapshot, on a connection of its own, for as long
     * as this one is open.
     */
    public <T> Callable<T> aside(Function<Catalogue, T> question) {
        String snapshot = jdbc.sql("select quote_literal(pg_export_snapshot())")
                .query(String.class)
                .single();
        return () -> query(database, same -> {
            same.jdbc.sql("set transaction snapshot " + snapshot).update();
            return question.apply(same);
        });
    }

    public List<ShopFreshness> shops() {
        return jdbc.sql("select * from matcher.catalogue_shops order by shop")
                .query((row, number) ->
                        new ShopFreshness(row.getString("shop"), Times.read(row, "last_success"), row.getInt("offers")))
                .list();
    }

    /** The site's currency, and the rates into it. */
    public Exchange exchange(Settings settings) {
        return rates().currencies(settings).exchange();
    }

    public RateViews rates() {
        return new RateViews(jdbc);
    }

    public Stream<ShopOffer> offersByShop() {
        return stream("select * from matcher.catalogue_offers order by shop, id");
    }

    /** In the order that {@link Products} needs. */
    public Stream<ShopOffer> offersByProduct() {
        return stream("select " + OfferRows.COLUMNS + " from matcher.catalogue_offers order by product, shop, id");
    }

    public Stream<PricePoint> history() {
        return jdbc
                .sql("select * from matcher.catalogue_history order by shop, id, run, at")
                .query(HistoryAtRun::point)
                .stream();
    }

    /** Those of these offers that the catalogue holds. */
    public Map<OfferName, ShopOffer> offers(Collection<OfferName> names) {
        return jdbc
                .sql("""
                select * from matcher.catalogue_offers
                where (shop, id) in (select * from unnest(?::text[], ?::text[]))
                """)
                .param(Columns.array(names.stream().map(OfferName::shop).toList()))
                .param(Columns.array(names.stream().map(OfferName::id).toList()))
                .query(OfferRows::shopOffer)
                .list()
                .stream()
                .collect(toMap(ShopOffer::name, offer -> offer));
    }

    /** Those of these products that have offers, in id order. */
    public List<Product> products(Collection<Long> ids) {
        List<ShopOffer> offers = jdbc.sql("""
                select * from matcher.catalogue_offers
                where product in (select unnest(?::bigint[])) order by product, shop, id
                """)
                .param(ids.stream().mapToLong(Long::longValue).toArray())
                .query(OfferRows::shopOffer)
                .list();
        List<Product> products = new ArrayList<>();
        new Products(offers.stream()).forEachRemaining(products::add);
        return products;
    }

    /** The products that these shops sell, in id order. */
    public Stream<ProductOutline> outlines(Collection<String> shops) {
        return jdbc
                .sql("""
                select product, count(distinct shop) as shops, min(family) as family, bit_xor(wording) as wording
                from (select product, shop, family,
                             hashint8extended(0, hash_record_extended(row(product, shop, id, title, brand, size), 0))
                      from matcher.catalogue_offers where shop = any(?::text[])
                      offset 0 -- hashes before the sort, which then carries no text
                     ) offers (product, shop, family, wording)
                group by product order by product
                """)
                .param(Columns.array(shops))
                .query((row, number) -> new ProductOutline(
                        row.getLong("product"), row.getInt("shops"), row.getString("family"), row.getLong("wording")))
                .stream();
    }

    /** These shops' history in the order of product ids, and within a product offer by offer. */
    public Stream<ProductPoint> historyByProduct(Collection<String> shops) {
        return jdbc
                .sql("""
                select * from matcher.catalogue_product_history
                where shop = any(?::text[]) order by product, shop, id, run, at
                """)
                .param(Columns.array(shops))
                .query((row, number) -> new ProductPoint(row.getLong("product"), HistoryAtRun.point(row, number)))
                .stream();
    }

    /** When each shop's crawled history starts. */
    public Map<String, Instant> firstSightings() {
        return RunDigest.firstSightings(histories().digests());
    }

    public HistoryViews histories() {
        return new HistoryViews(jdbc, allAtOnce);
    }

    /** Rises with every change to the catalogue. */
    public long version() {
        return jdbc.sql("select version from matcher.catalogue_version")
                .query(Long.class)
                .single();
    }

    public Stream<Redirect> redirects() {
        return jdbc
                .sql("select * from matcher.catalogue_redirects order by old_product")
                .query(Catalogue::redirect)
                .stream();
    }

    /** The products that took the offers of any of these ids. */
    public List<Redirect> redirects(Collection<Long> oldIds) {
        return jdbc.sql("select * from matcher.catalogue_redirects where old_product = any(?)")
                .param(oldIds.stream().mapToLong(Long::longValue).toArray())
                .query(Catalogue::redirect)
                .list();
    }

    public Stream<ShopOffer> offersOf(String shop) {
        return jdbc
                .sql("select * from matcher.catalogue_offers where shop = ?")
                .param(shop)
                .query(OfferRows::shopOffer)
                .stream();
    }

    /** One shop's history as this run left it, whatever was released since. */
    public HistoryAtRun historyAt(String shop, long run) {
        return new HistoryAtRun(jdbc, shop, run);
    }

    private static Redirect redirect(ResultSet row, int number) throws SQLException {
        return new Redirect(row.getLong("old_product"), row.getLong("product"));
    }

    private Stream<ShopOffer> stream(String sql) {
        return jdbc.sql(sql).query(OfferRows::shopOffer).stream();
    }
}
