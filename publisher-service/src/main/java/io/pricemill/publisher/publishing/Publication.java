package io.pricemill.publisher.publishing;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.catalogue.Products;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.PublisherEvent;
import io.pricemill.model.events.PublisherEvent.Coverage;
import io.pricemill.model.events.PublisherEvent.PublicationFailed;
import io.pricemill.model.events.PublisherEvent.SitePublished;
import io.pricemill.model.events.PublisherEvent.Step;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.Redirect;
import io.pricemill.publisher.deploy.FolderTarget;
import io.pricemill.publisher.livecheck.LiveCheck;
import io.pricemill.publisher.site.ShopStatus;
import io.pricemill.publisher.site.SiteRenderer;
import io.pricemill.publisher.site.SiteStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Renders, deploys and checks one build. */
@Component
class Publication {
    private static final Logger LOG = LoggerFactory.getLogger(Publication.class);
    private static final int BUILD_DIGITS = 12;

    private final Installation installation;
    private final DataSource database;
    private final LiveCheck liveCheck = new LiveCheck();

    Publication(Installation installation, DataSource database) {
        this.installation = installation;
        this.database = database;
    }

    PublisherEvent attempt(Coverage covers) throws InterruptedException {
        String build = UUID.randomUUID().toString().replace("-", "").substring(0, BUILD_DIGITS);
        Path site = installation.siteFolder();
        try {
            var target = new FolderTarget(site);
            Path folder = target.stage(build);
            Catalogue.read(database, catalogue -> render(build, catalogue, folder));
            target.activate(build);
        } catch (IOException | UncheckedIOException | OperatorException e) {
            // Stopping closes open files, which is no failure of the deploy.
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            LOG.error("Build {} was not deployed", build, e);
            return new PublicationFailed(build, covers, Step.DEPLOY, Failures.describe(e));
        }
        return liveCheck
                .problem(build, site, installation.settings().site())
                .<PublisherEvent>map(problem -> new PublicationFailed(build, covers, Step.LIVE_CHECK, problem))
                .orElseGet(() -> new SitePublished(build, covers));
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
