package io.pricemill.platforms.shopify;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.crawling.PagedList;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.reading.JsonEntry;
import io.pricemill.platforms.reading.JsonList;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One shop's product list. The list states no currency, so each page travels with the shop's description. */
final class ProductList implements PagedList {
    static final JsonList SHAPE = new JsonList("products", "variants");

    private final Crawl crawl;
    private final ShopAddress shop;
    private @Nullable List<Document> meta;

    ProductList(Crawl crawl) {
        this.crawl = crawl;
        this.shop = ShopAddress.of(crawl.shopUrl());
    }

    @Override
    public JsonList shape() {
        return SHAPE;
    }

    @Override
    public URI address(int page) {
        return shop.inShop("/products.json?limit=250&page=" + page);
    }

    @Override
    public List<Document> companions(List<JsonEntry> entries) {
        if (meta == null) {
            meta = fetchMeta();
        }
        return meta;
    }

    private List<Document> fetchMeta() {
        if (crawl.fetch(shop.atRoot("/meta.json")) instanceof Reply.Answered answer
                && ShopMeta.currency(answer.document()).isPresent()) {
            return List.of(answer.document());
        }
        return List.of();
    }
}
