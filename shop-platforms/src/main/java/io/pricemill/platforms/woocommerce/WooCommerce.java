package io.pricemill.platforms.woocommerce;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.crawling.Format;
import io.pricemill.platforms.crawling.Paging;
import io.pricemill.platforms.crawling.Probe;
import io.pricemill.platforms.crawling.Signs;
import io.pricemill.platforms.markup.ProductPages;
import io.pricemill.platforms.reading.Json;
import java.util.Optional;

/** Reads a shop through the Store API, variations included. */
public final class WooCommerce implements Platform {
    public static final Signs HOME_PAGE = Signs.anyOf("plugins/woocommerce/");

    private static final Signs PRICES = Signs.anyOf("\"currency_minor_unit\"");

    @Override
    public String name() {
        return "woocommerce";
    }

    @Override
    public String source() {
        return "the WooCommerce Store API, at 100 products a request";
    }

    @Override
    public Optional<Page.Kind> recognise(Document saved) {
        return Format.of(saved).isJson() && PRICES.in(saved) ? Optional.of(Page.Kind.LIST) : Optional.empty();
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
        if (page.kind() == Page.Kind.PRODUCT && Format.of(document) == Format.MARKUP) {
            return ProductPages.read(page);
        }
        ProductReader reader = new ProductReader(document.url(), new Variations(page.companions()));
        return StoreApi.SHAPE.read(asList(document), reader::read);
    }

    /** A saved product or variation is a list of one. */
    private static Document asList(Document document) {
        if (Format.of(document) != Format.JSON_OBJECT || !PRICES.in(document)) {
            return document;
        }
        return new Document(document.url(), document.contentType(), ("[" + Json.text(document) + "]").getBytes(UTF_8));
    }
}
