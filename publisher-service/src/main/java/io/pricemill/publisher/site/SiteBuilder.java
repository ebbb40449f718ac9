package io.pricemill.publisher.site;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.catalogue.Products;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.Settings;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.Redirect;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.stereotype.Component;

/** Writes a build of the site from one snapshot of the catalogue. */
@Component
public class SiteBuilder {
    private final Installation installation;
    private final DataSource database;

    SiteBuilder(Installation installation, DataSource database) {
        this.installation = installation;
        this.database = database;
    }

    /** A failed write comes back as an {@link java.io.UncheckedIOException}. */
    public void write(String build, Path emptyFolder) {
        Catalogue.read(database, catalogue -> render(build, catalogue, emptyFolder));
    }

    /** The site shows the shops that are configured now. */
    private void render(String build, Catalogue catalogue, Path folder) throws IOException {
        Settings settings = installation.settings();
        Map<String, ShopStatus> shops = new LinkedHashMap<>();
        settings.shops().forEach(shop -> shops.put(shop.id(), new ShopStatus(shop.id(), null, 0)));
        catalogue
                .shops()
                .forEach(shop ->
                        shops.replace(shop.shop(), new ShopStatus(shop.shop(), shop.lastSuccess(), shop.offers())));
        Instant dataAt = shops.values().stream()
                .map(ShopStatus::lastSuccess)
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .orElse(null);
        var status = new SiteStatus(build, installation.clock().instant(), dataAt, List.copyOf(shops.values()));
        try (Stream<ShopOffer> offers = catalogue.offersByProduct();
                Stream<Redirect> redirects = catalogue.redirects()) {
            SiteRenderer.render(
                    folder,
                    settings.site(),
                    status,
                    new Products(offers.filter(offer -> shops.containsKey(offer.shop()))),
                    redirects.iterator());
        }
    }
}
