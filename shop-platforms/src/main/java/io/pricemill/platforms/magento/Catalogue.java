package io.pricemill.platforms.magento;

import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.crawling.Paging;
import io.pricemill.platforms.crawling.Probe;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.reading.Json;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One run's walk of a shop: all its products, and past the search window one category after another. */
final class Catalogue {
    private final Crawl crawl;
    private final ShopAddress shop;
    private final Set<String> seen = new HashSet<>();

    Catalogue(Crawl crawl) {
        this.crawl = crawl;
        this.shop = ShopAddress.of(crawl.shopUrl());
    }

    void walk() {
        ProductList all = new ProductList(shop, null, seen);
        Paging.walk(crawl, Magento.NAME, all);
        // A count of exactly the window is where counting stopped, and shows nothing.
        boolean counted = all.total() != ProductList.WINDOW;
        if (all.total() < ProductList.WINDOW || (counted && all.reachedLastPage())) {
            return;
        }
        for (int category : categories()) {
            Paging.walk(crawl, Magento.NAME, new ProductList(shop, category, seen));
            if (counted && seen.size() >= all.total()) {
                return;
            }
        }
        throw new CutOff("Magento lists at most " + ProductList.WINDOW + " products, and nothing shows that the "
                + seen.size() + " found with its categories are all; `platform: " + MagentoPages.NAME
                + "` reads the shop by its sitemap instead");
    }

    /** Every category below the root, whose own list would only repeat the shop's. */
    private List<Integer> categories() {
        return Probe.parse(crawl.fetch(Queries.categories(shop)), answer -> Json.tree(Json.text(answer))).stream()
                .flatMap(json -> json.at("/data/categoryList").valueStream())
                .flatMap(Catalogue::descendants)
                .flatMap(category -> category.path("id").asIntOpt().stream().boxed())
                .distinct()
                .toList();
    }

    private static Stream<JsonNode> descendants(JsonNode category) {
        return category.path("children")
                .valueStream()
                .flatMap(child -> Stream.concat(Stream.of(child), descendants(child)));
    }
}
