package io.pricemill.publisher.site;

import io.pricemill.model.products.Redirect;
import io.pricemill.publisher.deploy.BuildFiles;
import io.pricemill.publisher.site.bulk.BulkData;
import io.pricemill.publisher.site.bulk.RedirectFile;
import io.pricemill.publisher.site.content.Batching;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.content.SitePlan;
import io.pricemill.publisher.site.data.PageData;
import io.pricemill.publisher.site.deals.Deals;
import io.pricemill.publisher.site.history.HistoryPlaces;
import io.pricemill.publisher.site.history.HistoryRenderer;
import io.pricemill.publisher.site.history.ProductHistory;
import io.pricemill.publisher.site.output.SiteFolder;
import io.pricemill.publisher.site.pages.Pages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;

/** Writes one build of the site. The same arguments give the same bytes. */
public final class SiteRenderer {
    public static final String STATUS_FILE = "status.json";

    private SiteRenderer() {}

    /** A build that stands alone: it reuses no earlier one, and leaves no notes for a later one. */
    public static void render(
            Path emptyFolder,
            Edition edition,
            SitePlan plan,
            Iterator<ShownProduct> products,
            Iterator<Redirect> redirects)
            throws IOException {
        try (var files = new BuildFiles(emptyFolder, null)) {
            render(files, edition, plan, products, redirects, HistoryPlaces.UNHEARD);
        }
    }

    /** Reads {@code products}, which come in id order, once. Of all of them it holds only the search index. */
    public static void render(
            BuildFiles files,
            Edition edition,
            SitePlan plan,
            Iterator<ShownProduct> products,
            Iterator<Redirect> redirects,
            HistoryPlaces places)
            throws IOException {
        var site = new SiteFolder(files);
        List<RedirectFile> redirectFiles = RedirectFile.writeAll(site, redirects);
        var bulk = new BulkData(site, edition);
        var data = new PageData(site, edition, plan, places);
        var pages = new Pages(site, edition, plan);
        var deals = new Deals(edition);
        var histories = new HistoryRenderer(edition.firstSightings());
        Lanes.Writer<ShownProduct> withHistory = shown -> {
            ProductHistory.Rendered history = histories.render(shown.history());
            data.details().add(shown, history);
            deals.add(shown, history);
        };

        try (var lanes = new Lanes<ShownProduct>()) {
            lanes.open("bulk data", shown -> bulk.add(shown.product()), () -> bulk.finish(redirectFiles));
            lanes.open("cards", data.cards()::add, data.cards()::finish);
            lanes.open("products", withHistory, data.details()::finish);
            lanes.open("the search index", data.index()::add, data.index()::finish);
            lanes.open("pages", pages::add, () -> {});
            lanes.feed(new Batching<>(products));
        }

        data.writeOverview(deals, redirectFiles);
        pages.finish(deals.newest());
        site.writeJson(STATUS_FILE, status(edition));
    }

    private static SiteStatus status(Edition edition) {
        List<ShopStatus> shops = edition.shops().values().stream()
                .map(shop -> new ShopStatus(shop.id(), shop.lastSuccess(), shop.offers()))
                .toList();
        return new SiteStatus(
                edition.build(), edition.publishedAt(), edition.dataAt().orElse(null), shops);
    }
}
