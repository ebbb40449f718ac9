package io.pricemill.platforms.wix;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.crawling.Format;
import io.pricemill.platforms.crawling.Signs;
import io.pricemill.platforms.reading.Json;
import io.pricemill.platforms.sitemap.Sitemaps;
import io.pricemill.platforms.storefront.ProductPage;
import io.pricemill.platforms.storefront.Storefront;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;
import tools.jackson.databind.JsonNode;

/** Reads a page's warm-up data. The storefront's own list needs a visitor's token, so it is read only when saved. */
public final class Wix extends Storefront {
    private static final Signs STOREFRONT_JSON = Signs.anyOf("\"productsWithMetaData\"", "\"productItems\"");

    public Wix() {
        super(
                "wix",
                Signs.anyOf("Wix.com Website Builder", "wix-warmup-data"),
                new Sitemaps(List.of("/store-products-sitemap.xml"), Optional::of),
                "[data-hook=CategoryPage]");
    }

    @Override
    public Optional<Page.Kind> recognise(Document saved) {
        return isStorefrontJson(saved) ? Optional.of(Page.Kind.LIST) : super.recognise(saved);
    }

    @Override
    public Reading read(Page page) {
        Document document = page.document();
        return document != null && isStorefrontJson(document) ? StorefrontJson.read(document) : super.read(page);
    }

    @Override
    protected Optional<Listing> fromState(ProductPage page) {
        Element state = page.html().getElementById("wix-warmup-data");
        if (state == null || !state.data().contains("productPage_")) {
            return Optional.empty();
        }
        return Json.tree(state.data())
                .path("appsWarmupData")
                .valueStream()
                .flatMap(JsonNode::propertyStream)
                .filter(entry -> entry.getKey().startsWith("productPage_"))
                .map(entry -> entry.getValue().at("/catalog/product"))
                .filter(JsonNode::isObject)
                .findFirst()
                .map(product -> new WixProduct(product, page.url(), page.url()).listing());
    }

    private static boolean isStorefrontJson(Document document) {
        return Format.of(document) == Format.JSON_OBJECT && STOREFRONT_JSON.in(document);
    }
}
