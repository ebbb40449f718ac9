package io.pricemill.platforms.shopify;

import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.crawling.Paging;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.reading.WebAddress;
import io.pricemill.platforms.sitemap.ListedPages;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run's walk of a shop: its own list, and past the cap whatever its collections and its sitemap add. */
final class Catalogue {
    private final Crawl crawl;
    private final ShopAddress shop;
    private final SeenProducts seen = new SeenProducts();
    private @Nullable ShopMeta meta;

    Catalogue(Crawl crawl) {
        this.crawl = crawl;
        this.shop = ShopAddress.of(crawl.shopUrl());
    }

    void walk() {
        Paging.walk(crawl, Shopify.NAME, new ProductList(shop, "", seen, this::meta, () -> false))
                .ifPresent(this::goPastCap);
    }

    private void goPastCap(String refusal) {
        // A shop configured as one collection must not grow into the whole catalogue.
        if (shop.path().contains("/collections/")) {
            throw incomplete(refusal);
        }
        if (meta().publishesAtMost(seen.count())) {
            return;
        }
        ProductSitemap sitemap = ProductSitemap.of(crawl, meta().currency());
        boolean sitemapIsWhole =
                sitemap.covers(Math.max(seen.count(), meta().published().orElse(0)));
        walkCollections(() -> meta().publishesAtMost(seen.count()) || (sitemapIsWhole && isCheaper(sitemap)));
        if (meta().publishesAtMost(seen.count())) {
            return;
        }
        ListedPages rest = sitemap.unseen(seen);
        rest.visit(crawl, Shopify.NAME);
        if (!sitemapIsWhole
                && !meta().publishesAtMost(seen.count() + rest.pages().size())) {
            throw incomplete(refusal);
        }
    }

    /** Collections give 250 products a request but overlap. They are left once they waste more than the rest costs. */
    private boolean isCheaper(ProductSitemap sitemap) {
        return sitemap.unseen(seen).pages().size() <= seen.pagesWithoutNews();
    }

    private void walkCollections(Supplier<Boolean> enough) {
        CollectionIndex index = new CollectionIndex(crawl);
        while (!enough.get()) {
            Optional<String> handle = index.next();
            if (handle.isEmpty()) {
                return;
            }
            String folder = "/collections/" + WebAddress.encode(handle.get());
            Paging.walk(crawl, Shopify.NAME, new ProductList(shop, folder, seen, this::meta, enough));
        }
    }

    private CutOff incomplete(String refusal) {
        return new CutOff("Shopify lists at most " + ProductList.CAP + " products (" + refusal + "), and nothing shows "
                + "that the " + seen.count() + " found in its lists are all");
    }

    private ShopMeta meta() {
        if (meta == null) {
            meta = ShopMeta.fetch(crawl);
        }
        return meta;
    }
}
