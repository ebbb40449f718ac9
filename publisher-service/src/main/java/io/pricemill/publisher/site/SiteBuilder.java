package io.pricemill.publisher.site;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.catalogue.ProductOutline;
import io.pricemill.kit.catalogue.ProductPoint;
import io.pricemill.kit.catalogue.Products;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.offers.ShopFreshness;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.Redirect;
import io.pricemill.publisher.images.ImageAddresses;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProducts;
import io.pricemill.publisher.site.content.SitePlan;
import io.pricemill.publisher.site.content.SiteShop;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.stereotype.Component;

/** Writes a build of the site from one snapshot of the catalogue. */
@Component
public class SiteBuilder {
    private final Installation installation;
    private final DataSource database;
    private final ImageAddresses images;

    SiteBuilder(Installation installation, DataSource database, ImageAddresses images) {
        this.installation = installation;
        this.database = database;
        this.images = images;
    }

    /** Gives the build's {@code data_at}. A failed write comes back as an {@link UncheckedIOException}. */
    public Optional<Instant> write(String build, Path emptyFolder) {
        Settings settings = installation.liveSettings().reread();
        return Catalogue.query(database, catalogue -> {
            try {
                return render(build, settings, catalogue, emptyFolder).dataAt();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** The site shows the shops that are configured now. */
    private Edition render(String build, Settings settings, Catalogue catalogue, Path folder) throws IOException {
        Map<String, SiteShop> shops = shops(settings, catalogue);
        var edition = new Edition(
                build, installation.clock().instant(), settings.site(), catalogue.exchange(settings), shops);
        try (Stream<ProductOutline> outlines = catalogue.outlines(shops.keySet());
                Stream<ShopOffer> offers = catalogue.offersByProduct();
                Stream<ProductPoint> points = catalogue.historyByProduct(shops.keySet());
                Stream<Redirect> redirects = catalogue.redirects()) {
            var products = new Products(offers.filter(offer -> shops.containsKey(offer.shop())));
            var shown = new ShownProducts(products, points.iterator(), images);
            SiteRenderer.render(folder, edition, new SitePlan(outlines), shown, redirects.iterator());
        }
        return edition;
    }

    private static Map<String, SiteShop> shops(Settings settings, Catalogue catalogue) {
        Map<String, Instant> firstSightings = catalogue.firstSightings();
        Map<String, ShopFreshness> released =
                catalogue.shops().stream().collect(Collectors.toMap(ShopFreshness::shop, shop -> shop));
        Map<String, SiteShop> shops = new LinkedHashMap<>();
        for (ShopSettings shop : settings.shops()) {
            Optional<ShopFreshness> freshness = Optional.ofNullable(released.get(shop.id()));
            shops.put(
                    shop.id(),
                    new SiteShop(
                            shop.id(),
                            shop.url(),
                            firstSightings.get(shop.id()),
                            freshness.map(ShopFreshness::lastSuccess).orElse(null),
                            freshness.map(ShopFreshness::offers).orElse(0)));
        }
        return shops;
    }
}
