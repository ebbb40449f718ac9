package io.pricemill.publisher.site;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.catalogue.FormerOffer;
import io.pricemill.kit.catalogue.HistoryViews;
import io.pricemill.kit.catalogue.ProductOutline;
import io.pricemill.kit.catalogue.Products;
import io.pricemill.kit.catalogue.RunDigest;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.offers.ShopFreshness;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.Redirect;
import io.pricemill.publisher.deploy.BuildFiles;
import io.pricemill.publisher.deploy.Tasks;
import io.pricemill.publisher.images.ImageAddresses;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProducts;
import io.pricemill.publisher.site.content.SitePlan;
import io.pricemill.publisher.site.content.SiteShop;
import io.pricemill.publisher.site.data.ProductFiles;
import io.pricemill.publisher.site.history.EarlierNotes;
import io.pricemill.publisher.site.history.Histories;
import io.pricemill.publisher.site.history.NewNotes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Writes a build of the site from one snapshot of the catalogue. */
@Component
public class SiteBuilder {
    private static final Logger LOG = LoggerFactory.getLogger(SiteBuilder.class);
    private static final String NOTES_FILE = "site.notes";

    private final Installation installation;
    private final DataSource database;
    private final ImageAddresses images;

    SiteBuilder(Installation installation, DataSource database, ImageAddresses images) {
        this.installation = installation;
        this.database = database;
        this.images = images;
    }

    /**
     * What a build was made from.
     *
     * @param historiesRead the number of products whose history the earlier build did not have
     */
    public record Built(Optional<Instant> dataAt, long catalogueVersion, Settings settings, int historiesRead) {}

    /** Whether the catalogue and the settings are still those of the build. */
    public boolean isCurrent(Built built) {
        return Catalogue.query(database, Catalogue::version) == built.catalogueVersion()
                && installation.liveSettings().reread().equals(built.settings());
    }

    /** Reuses no earlier build, and gives this one's {@code data_at}. */
    public Optional<Instant> write(String build, Path emptyFolder) {
        try (var files = new BuildFiles(emptyFolder, null)) {
            return write(build, files).dataAt();
        }
    }

    /** A failed write comes back as an {@link UncheckedIOException}. */
    public Built write(String build, BuildFiles files) {
        Settings settings = installation.liveSettings().reread();
        return Catalogue.query(database, catalogue -> {
            try {
                return render(build, settings, catalogue, files);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** The site shows the shops that are configured now. */
    private Built render(String build, Settings settings, Catalogue catalogue, BuildFiles files) throws IOException {
        // Nothing can be written until the plan is made and the offers are sorted, so those two go side by side.
        var planning = new FutureTask<>(catalogue.aside(same -> plan(same, settings)));
        var planner = new Thread(planning, "publisher: planning the site");
        planner.setDaemon(true); // A query cannot be interrupted, and must not delay a stop.
        planner.start();

        HistoryViews history = catalogue.histories();
        List<RunDigest> runs = history.digests();
        Map<String, SiteShop> shops = shops(settings, catalogue, RunDigest.firstSightings(runs));
        var edition = new Edition(
                build, installation.clock().instant(), settings.site(), catalogue.exchange(settings), shops);
        Path notes = installation.data().resolve(NOTES_FILE);
        try (Stream<ShopOffer> offers = catalogue.offersByProduct();
                Stream<FormerOffer> former = history.formerOffers(shops.keySet());
                Stream<Redirect> redirects = catalogue.redirects();
                var earlierNotes = new EarlierNotes(notes, number -> files.readEarlier(ProductFiles.pathOf(number)));
                var newNotes = new NewNotes(notes, runs)) {
            var histories = new Histories(history, runs, former.iterator(), earlierNotes);
            var products = new Products(offers.filter(offer -> shops.containsKey(offer.shop())));
            var shown = new ShownProducts(products, histories, images);
            SitePlan plan = Tasks.await(planning);
            SiteRenderer.render(files, edition, plan, shown, redirects.iterator(), newNotes);
            LOG.info("Build {} has {} products, and read the history of {}", build, plan.products(), histories.read());
            newNotes.replace(earlierNotes);
            return new Built(edition.dataAt(), catalogue.version(), settings, histories.read());
        }
    }

    private static SitePlan plan(Catalogue catalogue, Settings settings) {
        try (Stream<ProductOutline> outlines = catalogue.outlines(settings.shopIds())) {
            return new SitePlan(outlines);
        }
    }

    private static Map<String, SiteShop> shops(
            Settings settings, Catalogue catalogue, Map<String, Instant> firstSightings) {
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
