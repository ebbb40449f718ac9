package io.pricemill.platforms.shopify;

import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.sitemap.ListedPages;
import io.pricemill.platforms.sitemap.Sitemaps;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The products that a shop's sitemap names, each at its JSON address. */
final class ProductSitemap {
    // A shop can hide single products from its sitemap.
    private static final double MIN_SHARE = 0.99;
    private static final Pattern PRODUCT_PATH = Pattern.compile("(.*)/products/([^/]+)/?");

    private final ListedPages listed;

    private ProductSitemap(ListedPages listed) {
        this.listed = listed;
    }

    static ProductSitemap of(Crawl crawl, @Nullable String currency) {
        ShopAddress shop = ShopAddress.of(crawl.shopUrl());
        Sitemaps sitemaps = new Sitemaps(
                List.of(), page -> handle(shop, page).map(handle -> SingleProduct.address(shop, handle, currency)));
        return new ProductSitemap(sitemaps.find(crawl).orElse(ListedPages.NONE));
    }

    /** Whether it can stand for the whole of a catalogue known to have this many products. */
    boolean covers(int products) {
        return listed.problems().isEmpty() && listed.pages().size() >= products * MIN_SHARE;
    }

    ListedPages unseen(SeenProducts seen) {
        return listed.only(address -> !seen.hasHandle(handleInJsonAddress(address)));
    }

    // Other folders hold the same products in other languages.
    private static Optional<String> handle(ShopAddress shop, URI page) {
        Matcher path = PRODUCT_PATH.matcher(page.getPath());
        return path.matches() && path.group(1).equals(shop.path()) ? Optional.of(path.group(2)) : Optional.empty();
    }

    private static String handleInJsonAddress(URI address) {
        String path = address.getPath();
        return path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
    }
}
