package io.pricemill.platforms.shopify;

import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.crawling.Kept;
import io.pricemill.platforms.crawling.Probe;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.reading.Json;
import io.pricemill.platforms.reading.ShopText;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** The handles of a shop's collections, asked for a page at a time. A page that fails ends them. */
final class CollectionIndex {
    private final Crawl crawl;
    private final Set<String> known = new HashSet<>();
    private final Queue<String> waiting = new ArrayDeque<>();
    private int page;
    private boolean ended;

    CollectionIndex(Crawl crawl) {
        this.crawl = crawl;
    }

    Optional<String> next() {
        while (waiting.isEmpty() && !ended) {
            readNextPage();
        }
        return Optional.ofNullable(waiting.poll());
    }

    private void readNextPage() {
        page++;
        URI address = ShopAddress.of(crawl.shopUrl())
                .inShop("/collections.json?limit=" + ProductList.PAGE_SIZE + "&page=" + page);
        int before = known.size();
        Probe.parse(crawl.fetch(address), answer -> Json.tree(Json.text(answer)))
                .ifPresent(json -> json.path("collections").forEach(this::add));
        ended = known.size() == before;
    }

    private void add(JsonNode collection) {
        String handle = ShopText.title(ShopText.of(collection.path("handle")));
        boolean empty = "0".equals(ShopText.of(collection.path("products_count")));
        if (handle == null || !known.add(handle)) {
            return;
        }
        crawl.keep(Kept.ids(List.of(handle)));
        if (!empty) {
            waiting.add(handle);
        }
    }
}
