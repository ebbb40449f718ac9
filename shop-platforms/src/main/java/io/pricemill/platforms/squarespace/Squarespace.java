package io.pricemill.platforms.squarespace;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.crawling.Signs;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ListingDraft;
import io.pricemill.platforms.reading.OfferDraft;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.sitemap.ListedPages;
import io.pricemill.platforms.sitemap.Sitemaps;
import io.pricemill.platforms.storefront.ProductPage;
import io.pricemill.platforms.storefront.ScriptJson;
import io.pricemill.platforms.storefront.Storefront;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Reads the context object of a page. The default robots.txt forbids {@code ?format=json}, and the page's markup gives
 * the shop's name for a brand, so neither is used.
 */
public final class Squarespace extends Storefront {
    private static final Pattern STATE = Pattern.compile("Static\\.SQUARESPACE_CONTEXT\\s*=\\s*");
    private static final Pattern PRODUCT_PATH = Pattern.compile(".+/p/[^/]+/?");

    public Squarespace() {
        super(
                "squarespace",
                Signs.anyOf("Static.SQUARESPACE_CONTEXT"),
                new Sitemaps(List.of(), Optional::of),
                "body.view-list");
    }

    /** Sites of version 7.0 have no {@code /p/} in their product addresses, so there every page is visited. */
    @Override
    protected ListedPages products(ListedPages listed) {
        ListedPages products =
                listed.only(page -> PRODUCT_PATH.matcher(page.getRawPath()).matches());
        return products.pages().isEmpty() ? listed : products;
    }

    @Override
    protected Optional<Listing> fromState(ProductPage page) {
        return ScriptJson.after(STATE, page.html())
                .filter(context -> context.at("/product/variants/0/price").isObject())
                .findFirst()
                .map(context -> listing(context, page));
    }

    private static Listing listing(JsonNode context, ProductPage page) {
        String id = ShopText.id(context.at("/item/id"));
        String name = ShopText.title(ShopText.unescaped(context.at("/item/title")));
        if (id == null || name == null) {
            throw new Unreadable("the product has no id or no name");
        }
        ListingDraft listing = new ListingDraft(id);
        for (JsonNode variant : context.at("/product/variants")) {
            String variantId = ShopText.id(variant.path("id"));
            if (variantId == null) {
                throw new Unreadable("a variant has no id");
            }
            listing.read(variantId, () -> offer(variantId, name, variant, page));
        }
        return listing.build();
    }

    private static Optional<Offer> offer(String id, String name, JsonNode variant, ProductPage page) {
        // The sale price stays filled in after a sale.
        JsonNode paid = variant.path(variant.path("onSale").booleanValue(false) ? "salePrice" : "price");
        return Amounts.of(paid.path("decimalValue"))
                .map(price -> new OfferDraft(id, name, option(variant), price)
                        .sku(ShopText.of(variant.path("sku")))
                        .listPrice(Amounts.orNull(() -> Amounts.of(variant.at("/price/decimalValue"))))
                        .currency(ShopText.of(paid.path("currencyCode")))
                        .availability(availability(variant.path("stock")))
                        .url(page.url(), page.url())
                        .image(page.url(), page.sharedImage())
                        .source("squarespace-state")
                        .build());
    }

    private static String option(JsonNode variant) {
        return variant.path("attributes")
                .valueStream()
                .flatMap(value -> Stream.ofNullable(ShopText.of(value)))
                .collect(Collectors.joining(" / "));
    }

    private static Availability availability(JsonNode stock) {
        if (!stock.isObject()) {
            return Availability.UNKNOWN;
        }
        boolean any = stock.path("unlimited").booleanValue(false)
                || stock.path("quantity").asLong(0) > 0;
        return any ? Availability.IN_STOCK : Availability.OUT_OF_STOCK;
    }
}
