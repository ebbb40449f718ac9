package io.pricemill.platforms.sitemap;

import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.crawling.Probe;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.markup.ProductPages;
import java.net.URI;
import java.util.List;

/** Reads a shop through its sitemaps, at one request a page. */
public final class SitemapShop implements Platform {
    private static final String USUAL_PATH = "/sitemap.xml";
    private static final int MAX_PROBES = 5;

    @Override
    public String name() {
        return "sitemap";
    }

    @Override
    public boolean detect(Crawl crawl) {
        return roots(crawl).stream()
                .limit(MAX_PROBES)
                .anyMatch(root -> Probe.parse(crawl.peek(root), Sitemap::parse).isPresent());
    }

    @Override
    public void list(Crawl crawl) {
        SitemapWalk.Found found = SitemapWalk.from(crawl, roots(crawl));
        if (!found.pages().isEmpty()) {
            crawl.visit(name(), found.pages());
        }
        List<String> problems = found.problems();
        if (!problems.isEmpty()) {
            String others = problems.size() == 1 ? "" : " (and " + (problems.size() - 1) + " more)";
            throw new CutOff(problems.get(0) + others);
        }
    }

    @Override
    public Reading read(Page page) {
        return ProductPages.read(page);
    }

    private static List<URI> roots(Crawl crawl) {
        List<URI> declared = crawl.declaredSitemaps();
        if (!declared.isEmpty()) {
            return declared;
        }
        ShopAddress shop = ShopAddress.of(crawl.shopUrl());
        URI own = shop.inShop(USUAL_PATH);
        boolean onlyAtRoot = !shop.path().isEmpty() && Probe.isNotFound(crawl.peek(own));
        return List.of(onlyAtRoot ? shop.atRoot(USUAL_PATH) : own);
    }
}
