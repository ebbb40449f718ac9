package io.pricemill.platforms.bigcommerce;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.crawling.Signs;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.sitemap.Sitemaps;
import io.pricemill.platforms.storefront.ProductPage;
import io.pricemill.platforms.storefront.ScriptJson;
import io.pricemill.platforms.storefront.Storefront;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads {@code BCData}. It prices a product with options at its cheapest; the others would cost a request each. */
public final class BigCommerce extends Storefront {
    private static final Pattern STATE = Pattern.compile("\\bBCData\\s*=\\s*");
    private static final String PRODUCT_ID = "input[name=product_id]";

    public BigCommerce() {
        super(
                "bigcommerce",
                Signs.anyOf("bigcommerce.stencil", "var BCData"),
                new Sitemaps(List.of("/xmlsitemap.php"), Optional::of),
                "#product-listing-container");
    }

    @Override
    protected Optional<Listing> fromState(ProductPage page) {
        String id = Optional.ofNullable(page.attribute("form[data-cart-item-add] " + PRODUCT_ID, "value"))
                .orElseGet(() -> page.attribute(PRODUCT_ID, "value"));
        if (id == null) {
            return Optional.empty();
        }
        return ScriptJson.after(STATE, page.html())
                .map(state -> state.path("product_attributes"))
                .filter(product -> product.isObject() && !page.marksUpVariants())
                .findFirst()
                .map(product -> listing(ShopText.id(id), product, page));
    }

    private static Listing listing(String id, JsonNode product, ProductPage page) {
        JsonNode prices = product.at("/price/price_range/min").isObject()
                ? product.at("/price/price_range/min")
                : product.path("price");
        String tax = prices.path("with_tax").isObject() ? "with_tax" : "without_tax";
        Optional<Offer> offer = Amounts.of(prices.path(tax).path("value"))
                .map(price -> page.draft(id, page.name(), null, price)
                        .sku(ShopText.of(product.path("sku")))
                        .gtin(barcode(product, page))
                        .mpn(partNumber(product, page))
                        .listPrice(former(prices, tax))
                        .currency(
                                Optional.ofNullable(ShopText.of(prices.path(tax).path("currency")))
                                        .orElseGet(page::currency))
                        .availability(availability(product, page))
                        .source("bigcommerce-state")
                        .build());
        return Listing.of(id, offer.stream().toList());
    }

    private static @Nullable BigDecimal former(JsonNode prices, String tax) {
        return Amounts.orNull(() -> Amounts.of(prices.at("/non_sale_price_" + tax + "/value"))
                .or(() -> Amounts.of(prices.at("/rrp_" + tax + "/value"))));
    }

    private static @Nullable String barcode(JsonNode product, ProductPage page) {
        return Optional.ofNullable(ShopText.label(ShopText.of(product.path("gtin"))))
                .or(() -> Optional.ofNullable(ShopText.label(ShopText.of(product.path("upc")))))
                .or(() -> page.common().map(Offer::gtin))
                .orElse(null);
    }

    private static @Nullable String partNumber(JsonNode product, ProductPage page) {
        return Optional.ofNullable(ShopText.label(ShopText.of(product.path("mpn"))))
                .or(() -> page.common().map(Offer::mpn))
                .orElse(null);
    }

    private static Availability availability(JsonNode product, ProductPage page) {
        Availability marked = page.common().map(Offer::availability).orElse(Availability.UNKNOWN);
        JsonNode inStock = product.path("instock");
        if (!inStock.isBoolean()) {
            return marked;
        }
        if (!inStock.booleanValue() || !product.path("purchasable").booleanValue(true)) {
            return Availability.OUT_OF_STOCK;
        }
        return marked == Availability.PREORDER ? marked : Availability.IN_STOCK;
    }
}
