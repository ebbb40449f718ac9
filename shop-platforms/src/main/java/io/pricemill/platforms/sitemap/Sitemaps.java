package io.pricemill.platforms.sitemap;

import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.crawling.Probe;
import io.pricemill.platforms.crawling.ShopAddress;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lists one kind of shop through its sitemaps. */
public final class Sitemaps {
    static final String USUAL_PATH = "/sitemap.xml";
    private static final int MAX_PROBES = 5;

    private final List<String> paths;
    private final Function<URI, Optional<URI>> productAddress;

    /**
     * Describes a platform's sitemaps.
     *
     * @param ownPaths where it keeps its sitemap, such as {@code /xmlsitemap.php}; tried after those that robots.txt
     *     names and before {@code /sitemap.xml}
     * @param productAddress a listed page's canonical address, or nothing if it is no product page
     */
    public Sitemaps(List<String> ownPaths, Function<URI, Optional<URI>> productAddress) {
        this.paths = Stream.concat(ownPaths.stream(), Stream.of(USUAL_PATH)).toList();
        this.productAddress = productAddress;
    }

    /**
     * Visits every product page in the shop's sitemaps.
     *
     * @return false, with nothing handed over, if there is no sitemap or it names no product; list the shop another way
     * @throws CutOff if a part of the sitemaps failed, after visiting what was found
     */
    public boolean list(Crawl crawl, String platform) {
        Optional<ListedPages> listed = find(crawl).filter(found -> !found.isEmpty());
        listed.ifPresent(found -> found.visit(crawl, platform));
        return listed.isPresent();
    }

    /**
     * The product pages, not yet visited, or nothing if the shop has no sitemap.
     *
     * @throws CutOff if the shop cannot answer now
     */
    public Optional<ListedPages> find(Crawl crawl) {
        List<URI> roots = roots(crawl);
        return roots.isEmpty() ? Optional.empty() : Optional.of(SitemapWalk.from(crawl, roots, productAddress));
    }

    /** The sitemaps to start from, already peeked at; none if the shop has none. */
    List<URI> roots(Crawl crawl) {
        List<URI> declared = crawl.declaredSitemaps();
        if (declared.stream().limit(MAX_PROBES).anyMatch(root -> isSitemap(crawl, root))) {
            return declared;
        }
        ShopAddress shop = ShopAddress.of(crawl.shopUrl());
        List<URI> usual = Stream.concat(
                        paths.stream().map(shop::inShop), paths.stream().map(shop::atRoot))
                .distinct()
                .toList();
        return usual.stream().filter(root -> isSitemap(crawl, root)).findFirst().stream()
                .toList();
    }

    private static boolean isSitemap(Crawl crawl, URI address) {
        return Probe.parse(crawl.peek(address), Sitemap::parse).isPresent();
    }
}
