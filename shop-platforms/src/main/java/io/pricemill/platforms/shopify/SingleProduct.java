package io.pricemill.platforms.shopify;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.crawling.Format;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.markup.ProductPages;
import io.pricemill.platforms.reading.Json;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One product at an address of its own: {@code /products/HANDLE.json}, or a saved {@code .js} or page. */
final class SingleProduct {
    private static final Pattern ADDRESS = Pattern.compile("/products/[^/?]+\\.json(?:\\?currency=([A-Z]{3}))?$");

    private SingleProduct() {}

    /** A product page travels without companions, so its address asks for the shop's currency and records it. */
    static URI address(ShopAddress shop, String handle, @Nullable String currency) {
        String query = currency == null ? "" : "?currency=" + currency;
        return shop.inShop("/products/" + WebAddress.encode(handle) + ".json" + query);
    }

    static Reading read(Page page, Document document) {
        Matcher address = ADDRESS.matcher(page.url());
        boolean askedForJson = address.find();
        if (!askedForJson && Format.of(document) == Format.MARKUP) {
            return ProductPages.read(page);
        }
        String currency = askedForJson ? address.group(1) : null;
        try {
            JsonNode json = Json.tree(Json.text(document));
            JsonNode product = json.has("product") ? json.path("product") : json;
            String id = ShopText.id(product.path("id"));
            if (id == null) {
                throw new Unreadable("the answer is not a product");
            }
            // Only the .js form has this field, and its prices are hundredths in every currency.
            ProductReader reader = product.has("price_min")
                    ? ProductReader.ofHundredths(document.url(), currency)
                    : ProductReader.ofDecimals(document.url(), currency);
            return new Reading(List.of(reader.read(id, product)), List.of());
        } catch (Unreadable broken) {
            return new Reading(List.of(), List.of(new Reading.Malformed(null, broken.problem())));
        }
    }
}
