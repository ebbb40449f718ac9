package io.pricemill.standalone.export;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.catalogue.Products;
import io.pricemill.kit.settings.CurrencySettings;
import io.pricemill.model.money.Exchange;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopFreshness;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.offers.Size;
import io.pricemill.model.offers.UnitPrice;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.Runs;
import java.io.IOException;
import java.io.Writer;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Writes a table from one snapshot, row by row.
 *
 * @param beforeEachRow may throw, to end a long export early
 */
public record Export(Format format, Writer out, Runnable beforeEachRow) {

    private static final List<Column<ShopOffer>> OFFERS = List.of(
            new Column<>("shop", ShopOffer::shop),
            new Column<>("id", row -> row.offer().id()),
            new Column<>("product", ShopOffer::product),
            new Column<>("title", row -> row.offer().title()),
            new Column<>("brand", row -> row.offer().brand()),
            new Column<>("sku", row -> row.offer().sku()),
            new Column<>("gtin", row -> row.offer().gtin()),
            new Column<>("price", row -> row.offer().price()),
            new Column<>("list_price", row -> row.offer().listPrice()),
            new Column<>("currency", row -> row.offer().currency()),
            new Column<>("availability", row -> row.offer().availability()),
            new Column<>("url", row -> row.offer().url()),
            new Column<>("seen_at", ShopOffer::seenAt),
            new Column<>("size", row -> row.size() == null ? null : row.size().label()),
            new Column<>(
                    "unit_price", row -> row.unitPrice().map(UnitPrice::amount).orElse(null)),
            new Column<>("unit", row -> row.unitPrice().map(UnitPrice::per).orElse(null)),
            new Column<>("family", ShopOffer::family),
            new Column<>("mpn", row -> row.offer().mpn()));

    private static final List<Column<PricePoint>> HISTORY = List.of(
            new Column<>("shop", PricePoint::shop),
            new Column<>("id", PricePoint::id),
            new Column<>("at", PricePoint::at),
            new Column<>("price", PricePoint::price),
            new Column<>("list_price", PricePoint::listPrice),
            new Column<>("currency", PricePoint::currency),
            new Column<>("availability", PricePoint::availability));

    private static final List<Column<Run>> RUNS = List.of(
            new Column<>("shop", Run::shop),
            new Column<>("run", Run::number),
            new Column<>("type", run -> "crawl"),
            new Column<>("started_at", Run::startedAt),
            new Column<>("finished_at", Run::finishedAt),
            new Column<>("outcome", Run::status),
            new Column<>("count", Run::count),
            new Column<>("baseline", Run::baseline),
            new Column<>("reason", Run::reason));

    /** With the products of every stored shop. */
    public void write(Table table, DataSource database, Instant now, CurrencySettings currencies) throws IOException {
        write(table, database, now, currencies, Set.of());
    }

    /** The database is the schema of the table's owner. */
    public void write(
            Table table, DataSource database, Instant now, CurrencySettings currencies, Set<String> configured)
            throws IOException {
        switch (table) {
            case OFFERS -> Catalogue.read(database, catalogue -> write(OFFERS, catalogue.offersByShop()));
            case HISTORY -> Catalogue.read(database, catalogue -> write(HISTORY, catalogue.history()));
            case PRODUCTS ->
                Catalogue.read(
                        database,
                        catalogue -> writeProducts(catalogue, now, currencies, shopsToCompare(catalogue, configured)));
            case RUNS -> write(RUNS, new Runs(JdbcClient.create(database)).all().stream());
        }
    }

    private <T> void write(List<Column<T>> columns, Stream<T> rows) throws IOException {
        try (rows) {
            format.write(columns, rows.peek(row -> beforeEachRow.run()).iterator(), out);
        }
    }

    /** Removed shops are left out, as on the site. A configuration that names none of them is another installation's. */
    private static Set<String> shopsToCompare(Catalogue catalogue, Set<String> configured) {
        Set<String> stored = catalogue.shops().stream().map(ShopFreshness::shop).collect(Collectors.toSet());
        return Collections.disjoint(stored, configured) ? stored : configured;
    }

    private void writeProducts(Catalogue catalogue, Instant now, CurrencySettings currencies, Set<String> shops)
            throws IOException {
        Exchange exchange =
                catalogue.rates().currencies(currencies, List.copyOf(shops)).exchange();
        Function<Product, Optional<Offer>> cheapest =
                product -> product.cheapest(now, exchange).map(ShopOffer::offer);
        Function<Product, Optional<UnitPrice>> unitPrice =
                product -> product.cheapest(now, exchange).flatMap(product::unitPriceOf);
        List<Column<Product>> columns = List.of(
                new Column<>("product", Product::id),
                new Column<>("title", Product::title),
                new Column<>("brand", product -> product.brand().orElse(null)),
                new Column<>("offers", product -> product.offers().size()),
                new Column<>("shops", Product::shops),
                new Column<>(
                        "lowest_price",
                        product -> cheapest.apply(product).map(Offer::price).orElse(null)),
                new Column<>(
                        "currency",
                        product -> cheapest.apply(product).map(Offer::currency).orElse(null)),
                new Column<>("size", product -> product.size().map(Size::label).orElse(null)),
                new Column<>(
                        "unit_price",
                        product ->
                                unitPrice.apply(product).map(UnitPrice::amount).orElse(null)),
                new Column<>(
                        "unit",
                        product -> unitPrice.apply(product).map(UnitPrice::per).orElse(null)),
                new Column<>("family", product -> product.family().orElse(null)));
        try (Stream<ShopOffer> offers = catalogue.offersByProduct().filter(offer -> shops.contains(offer.shop()))) {
            format.write(columns, new Products(offers.peek(offer -> beforeEachRow.run())), out);
        }
    }
}
