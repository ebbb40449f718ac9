package io.pricemill.platforms.woocommerce;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.crawling.Paging;
import io.pricemill.platforms.crawling.Probe;

/** Reads a shop through the Store API, variations included. */
public final class WooCommerce implements Platform {

    @Override
    public String name() {
        return "woocommerce";
    }

    @Override
    public boolean detect(Crawl crawl) {
        return Probe.parse(StoreApi.locate(crawl).firstPage(), StoreApi.SHAPE::split)
                .isPresent();
    }

    @Override
    public void list(Crawl crawl) {
        Paging.walk(crawl, name(), StoreApi.locate(crawl).api());
    }

    @Override
    public Reading read(Page page) {
        Document document = page.document();
        if (document == null) {
            return Reading.NOTHING;
        }
        ProductReader reader = new ProductReader(document.url(), new Variations(page.companions()));
        return StoreApi.SHAPE.read(document, reader::read);
    }
}
