package io.pricemill.platforms.shopify;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.crawling.Paging;
import io.pricemill.platforms.crawling.Probe;
import io.pricemill.platforms.reading.JsonEntry;
import java.util.List;

/** Reads a shop through {@code /products.json}. */
public final class Shopify implements Platform {

    @Override
    public String name() {
        return "shopify";
    }

    @Override
    public boolean detect(Crawl crawl) {
        return Probe.parse(crawl.peek(new ProductList(crawl).address(1)), ProductList.SHAPE::split)
                .filter(Shopify::areShopifyProducts)
                .isPresent();
    }

    // Other sites have a products.json too, but without variants.
    private static boolean areShopifyProducts(List<JsonEntry> entries) {
        return entries.isEmpty()
                || entries.stream().anyMatch(entry -> !entry.childIds().isEmpty());
    }

    @Override
    public void list(Crawl crawl) {
        Paging.walk(crawl, name(), new ProductList(crawl));
    }

    @Override
    public Reading read(Page page) {
        Document document = page.document();
        if (document == null) {
            return Reading.NOTHING;
        }
        ProductReader reader = new ProductReader(document.url(), ShopMeta.currency(page.companions()));
        return ProductList.SHAPE.read(document, (id, entry) -> reader.read(id, entry.tree()));
    }
}
