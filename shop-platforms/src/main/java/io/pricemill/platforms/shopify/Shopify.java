package io.pricemill.platforms.shopify;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.crawling.Format;
import io.pricemill.platforms.crawling.Probe;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.crawling.Signs;
import io.pricemill.platforms.reading.JsonEntry;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/** Reads a shop through {@code /products.json}, and past that list's cap through its collections and its sitemap. */
public final class Shopify implements Platform {
    public static final Signs HOME_PAGE = Signs.anyOf("Shopify.shop");

    static final String NAME = "shopify";

    private static final Signs VARIANTS = Signs.anyOf("\"variants\"");
    private static final Signs OWN_FIELDS = Signs.anyOf("\"handle\"", "\"compare_at_price\"");
    private static final Signs LIST = Signs.anyOf("\"products\"");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String source() {
        return "Shopify's public product list, at 250 products a request";
    }

    @Override
    public boolean detect(Crawl crawl) {
        URI firstPage = ProductList.address(ShopAddress.of(crawl.shopUrl()), "", 1);
        return Probe.parse(crawl.peek(firstPage), ProductList.SHAPE::split)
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
        new Catalogue(crawl).walk();
    }

    @Override
    public Optional<Page.Kind> recognise(Document saved) {
        if (Format.of(saved) != Format.JSON_OBJECT || !VARIANTS.in(saved) || !OWN_FIELDS.in(saved)) {
            return Optional.empty();
        }
        return Optional.of(LIST.in(saved) ? Page.Kind.LIST : Page.Kind.PRODUCT);
    }

    @Override
    public Reading read(Page page) {
        Document document = page.document();
        if (document == null) {
            return Reading.NOTHING;
        }
        if (page.kind() == Page.Kind.PRODUCT) {
            return SingleProduct.read(page, document);
        }
        ProductReader reader = ProductReader.ofDecimals(document.url(), ShopMeta.currency(page.companions()));
        return ProductList.SHAPE.read(document, (id, entry) -> reader.read(id, entry.tree()));
    }
}
