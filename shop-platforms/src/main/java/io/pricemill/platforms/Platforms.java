package io.pricemill.platforms;

import io.pricemill.platforms.bigcommerce.BigCommerce;
import io.pricemill.platforms.cafe24.Cafe24;
import io.pricemill.platforms.crawling.Signs;
import io.pricemill.platforms.feeds.GoogleFeed;
import io.pricemill.platforms.feeds.NaverEp;
import io.pricemill.platforms.godomall.Godomall;
import io.pricemill.platforms.links.CategoryShop;
import io.pricemill.platforms.magento.Magento;
import io.pricemill.platforms.magento.MagentoPages;
import io.pricemill.platforms.makeshop.Makeshop;
import io.pricemill.platforms.prestashop.PrestaShop;
import io.pricemill.platforms.shopify.Shopify;
import io.pricemill.platforms.sitemap.SitemapShop;
import io.pricemill.platforms.squarespace.Squarespace;
import io.pricemill.platforms.wix.Wix;
import io.pricemill.platforms.woocommerce.WooCommerce;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every platform that Pricemill can read. */
public final class Platforms {
    private static final List<Platform> FEEDS = List.of(new NaverEp(), new GoogleFeed());
    private static final List<Api> APIS =
            List.of(new Api(new Shopify(), Shopify.HOME_PAGE), new Api(new WooCommerce(), WooCommerce.HOME_PAGE));
    private static final Platform MAGENTO = new Magento();
    private static final List<Platform> KNOWN_BY_HOME_PAGE = List.of(
            new Cafe24(),
            new Godomall(),
            new Makeshop(),
            new MagentoPages(),
            new BigCommerce(),
            new PrestaShop(),
            new Wix(),
            new Squarespace());
    private static final List<Platform> GENERAL = List.of(new SitemapShop(), new CategoryShop());

    private static final List<Platform> ALL =
            Stream.concat(FEEDS.stream(), afterFeeds(APIS)).toList();

    /** A platform that takes a request of its own to detect, and what its shops' home pages usually hold. */
    private record Api(Platform platform, Signs homePage) {}

    private Platforms() {}

    public static Optional<Platform> named(String name) {
        return ALL.stream().filter(platform -> platform.name().equals(name)).findFirst();
    }

    /** In the order of detection: the cheapest to crawl comes first. */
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
        return first(FEEDS, probes)
                .or(() -> first(afterFeeds(worthProbing(probes)).toList(), probes))
                .orElseThrow(() -> new CutOff("no known platform fits this shop: " + probes.summary()
                        + ". Check the shop's url, and whether it admits crawlers"));
    }

    /** The APIs that the home page points to; all of them if it points to no platform at all. */
    private static List<Api> worthProbing(Crawl crawl) {
        List<Api> signed =
                APIS.stream().filter(api -> api.homePage().onHomePage(crawl)).toList();
        return signed.isEmpty() && first(KNOWN_BY_HOME_PAGE, crawl).isEmpty() ? APIS : signed;
    }

    private static Stream<Platform> afterFeeds(List<Api> apis) {
        return Stream.of(apis.stream().map(Api::platform).toList(), List.of(MAGENTO), KNOWN_BY_HOME_PAGE, GENERAL)
                .flatMap(List::stream);
    }

    private static Optional<Platform> first(List<Platform> platforms, Crawl crawl) {
        return platforms.stream().filter(platform -> platform.detect(crawl)).findFirst();
    }
}
