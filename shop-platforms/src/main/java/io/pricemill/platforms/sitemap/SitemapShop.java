package io.pricemill.platforms.sitemap;

import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.markup.ProductPages;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/** Reads a shop through its sitemaps, at one request a page. */
public final class SitemapShop implements Platform {
    private static final Sitemaps SITEMAPS = new Sitemaps(List.of(), Optional::of);

    @Override
    public String name() {
        return "sitemap";
    }

    @Override
    public String source() {
        return "the sitemap, then product pages at one request each";
    }

    @Override
    public boolean detect(Crawl crawl) {
        return !SITEMAPS.roots(crawl).isEmpty();
    }

    @Override
    public void list(Crawl crawl) {
        SITEMAPS.find(crawl).orElseGet(() -> whyThereIsNone(crawl)).visit(crawl, name());
    }

    /** Walks from where the sitemap should be, whose peeked reply gives the problem for the {@link CutOff}. */
    private static ListedPages whyThereIsNone(Crawl crawl) {
        List<URI> declared = crawl.declaredSitemaps();
        URI usual = ShopAddress.of(crawl.shopUrl()).inShop(Sitemaps.USUAL_PATH);
        return SitemapWalk.from(crawl, declared.isEmpty() ? List.of(usual) : declared, Optional::of);
    }

    @Override
    public Reading read(Page page) {
        return ProductPages.read(page);
    }
}
