package io.pricemill.publisher.site;

import io.pricemill.model.products.Redirect;
import io.pricemill.publisher.site.bulk.BulkData;
import io.pricemill.publisher.site.bulk.RedirectFile;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.content.SitePlan;
import io.pricemill.publisher.site.data.PageData;
import io.pricemill.publisher.site.deals.Deals;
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

    /** Reads {@code products}, which come in id order, once. Of all of them it holds only the search index. */
    public static void render(
            Path emptyFolder,
            Edition edition,
            SitePlan plan,
            Iterator<ShownProduct> products,
            Iterator<Redirect> redirects)
            throws IOException {
        var site = new SiteFolder(emptyFolder);
        var bulk = new BulkData(site, edition);
        var data = new PageData(site, edition, plan);
        var pages = new Pages(site, edition, plan);
        var deals = new Deals(edition);
        while (products.hasNext()) {
            ShownProduct shown = products.next();
            bulk.add(shown.product());
            data.add(shown);
            pages.add(shown);
            deals.add(shown);
        }
        List<RedirectFile> redirectFiles = RedirectFile.writeAll(site, redirects);
        bulk.finish(redirectFiles);
        data.finish(deals, redirectFiles);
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
