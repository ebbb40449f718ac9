package io.pricemill.platforms;

import io.pricemill.platforms.shopify.Shopify;
import io.pricemill.platforms.sitemap.SitemapShop;
import io.pricemill.platforms.woocommerce.WooCommerce;
import java.util.List;
import java.util.Optional;

/** Every platform that Pricemill can read. */
public final class Platforms {
    // In the order of detection: the cheapest to crawl comes first.
    private static final List<Platform> ALL = List.of(new Shopify(), new WooCommerce(), new SitemapShop());

    private Platforms() {}

    public static Optional<Platform> named(String name) {
        return ALL.stream().filter(platform -> platform.name().equals(name)).findFirst();
    }

    public static List<String> names() {
        return ALL.stream().map(Platform::name).toList();
    }

    /**
     * The first platform that the shop answers to.
     *
     * @throws CutOff if none fits, or the shop cannot answer now
     */
    public static Platform detect(Crawl crawl) {
        ProbeLog probes = new ProbeLog(crawl);
        for (Platform platform : ALL) {
            if (platform.detect(probes)) {
                return platform;
            }
        }
        throw new CutOff("no known platform (" + String.join(", ", names()) + ") fits this shop: " + probes.summary()
                + ". Check the shop's url, and whether it admits crawlers");
    }
}
