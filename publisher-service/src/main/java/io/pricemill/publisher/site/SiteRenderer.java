package io.pricemill.publisher.site;

import io.pricemill.model.products.Redirect;
import io.pricemill.publisher.deploy.BuildFiles;
import io.pricemill.publisher.site.bulk.BulkData;
import io.pricemill.publisher.site.bulk.RedirectFile;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.content.SitePlan;
import io.pricemill.publisher.site.data.CardFiles;
import io.pricemill.publisher.site.data.PageData;
import io.pricemill.publisher.site.data.ProductFiles;
import io.pricemill.publisher.site.deals.Deals;
import io.pricemill.publisher.site.history.HistoryPlaces;
import io.pricemill.publisher.site.history.HistoryRenderer;
import io.pricemill.publisher.site.history.ProductHistory;
import io.pricemill.publisher.site.output.SiteFolder;
import io.pricemill.publisher.site.pages.Pages;
import io.pricemill.publisher.site.search.SearchIndex;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;

/** Writes one build of the site. The same arguments give the same bytes. */
public final class SiteRenderer {
    public static final String STATUS_FILE = "status.json";

    private SiteRenderer() {}

    /** Reads {@code products}, which come in id order, once. Of all of them it holds only the search index. */
    public static void render(
            BuildFiles files,
            Edition edition,
            SitePlan plan,
            Iterator<List<ShownProduct>> products,
            Iterator<Redirect> redirects,
            HistoryPlaces places)
            throws IOException {
        var site = new SiteFolder(files);
        List<RedirectFile> redirectFiles = RedirectFile.writeAll(site, redirects);
        var bulk = new BulkData(site, edition);
        var cards = new CardFiles(site, edition, plan);
        var details = new ProductFiles(site, edition, plan, places);
        var index = new SearchIndex(site.below(PageData.FOLDER), edition, plan);
        var pages = new Pages(site, edition, plan);
        var deals = new Deals(edition);
        var histories = new HistoryRenderer(edition.firstSightings());
        Lanes.Writer<ShownProduct> withHistory = shown -> {
            ProductHistory.Rendered history = histories.render(shown.history());
            details.add(shown, history);
            deals.add(shown, history);
        };

        try (var lanes = new Lanes<ShownProduct>()) {
            lanes.open("bulk data", shown -> bulk.add(shown.product()), () -> bulk.finish(redirectFiles));
            lanes.open("cards", cards::add, cards::finish);
            lanes.open("products", withHistory, details::finish);
            lanes.open("the search index", index::add, index::finish);
            lanes.open("pages", pages::add, () -> {});
            lanes.feed(products);
        }

        new PageData(site, edition, plan).write(cards, details, index.files(), deals, redirectFiles);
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
