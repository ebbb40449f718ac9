package io.pricemill.platforms.shopify;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ListingDraft;
import io.pricemill.platforms.reading.OfferDraft;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.reading.WebAddress;
import java.math.BigDecimal;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/** Turns the products of one list page into listings, with an offer for each variant. */
final class ProductReader {
    private static final String NO_OPTIONS = "Default Title";
    private static final Pattern LIST_PATH = Pattern.compile("(/collections/[^/]+)?(/products)?/[^/]*$");

    private static final JsonPointer OWN_IMAGE = JsonPointer.compile("/featured_image/src");
    private static final JsonPointer FIRST_IMAGE = JsonPointer.compile("/images/0");

    private final String listUrl;
    private final @Nullable String storefront;
    private final @Nullable String currency;
    private final int impliedDecimals;

    private ProductReader(String listUrl, @Nullable String currency, int impliedDecimals) {
        this.impliedDecimals = impliedDecimals;
        this.listUrl = listUrl;
        this.storefront =
                WebAddress.parse(listUrl).map(ProductReader::storefront).orElse(null);
        this.currency = currency;
    }

    static ProductReader ofDecimals(String listUrl, @Nullable String currency) {
        return new ProductReader(listUrl, currency, 0);
    }

    static ProductReader ofHundredths(String listUrl, @Nullable String currency) {
        return new ProductReader(listUrl, currency, 2);
    }

    private static String storefront(URI list) {
        return WebAddress.origin(list) + LIST_PATH.matcher(list.getRawPath()).replaceFirst("");
    }

    Listing read(String id, JsonNode product) {
        String name = ShopText.title(ShopText.of(product.path("title")));
        if (name == null) {
            throw new Unreadable("the product has no title");
        }
        JsonNode variants = product.path("variants");
        if (!variants.isArray()) {
            throw new Unreadable("the product has no list of variants");
        }
        ListingDraft listing = new ListingDraft(id);
        for (JsonNode variant : variants) {
            String variantId = ShopText.id(variant.path("id"));
            if (variantId == null) {
                throw new Unreadable("a variant has no id");
            }
            listing.read(
                    variantId,
                    () -> amount(variant.path("price")).map(price -> offer(variantId, name, product, variant, price)));
        }
        return listing.build();
    }

    private Offer offer(String id, String name, JsonNode product, JsonNode variant, BigDecimal price) {
        String option = ShopText.label(ShopText.of(variant.path("title")));
        return new OfferDraft(id, name, NO_OPTIONS.equals(option) ? null : option, price)
                .brand(ShopText.of(product.path("vendor")))
                .sku(ShopText.of(variant.path("sku")))
                .gtin(ShopText.of(variant.path("barcode")))
                .listPrice(Amounts.orNull(() -> amount(variant.path("compare_at_price"))))
                .currency(Optional.ofNullable(ShopText.of(variant.path("price_currency")))
                        .orElse(currency))
                .availability(availability(variant.path("available")))
                .url(listUrl, url(product, id))
                .image(listUrl, image(product, variant))
                .source("shopify-json")
                .build();
    }

    private Optional<BigDecimal> amount(JsonNode value) {
        if (impliedDecimals == 0 && value.isString()) {
            return Amounts.of(value);
        }
        return Amounts.of(value)
                .flatMap(amount ->
                        Amounts.plain(amount.movePointLeft(impliedDecimals).toPlainString()));
    }

    private @Nullable String url(JsonNode product, String variantId) {
        String handle = ShopText.title(ShopText.of(product.path("handle")));
        if (storefront == null || handle == null) {
            return null;
        }
        String page = storefront + "/products/" + WebAddress.encode(handle);
        return product.path("variants").size() > 1 ? page + "?variant=" + WebAddress.encode(variantId) : page;
    }

    private static @Nullable String image(JsonNode product, JsonNode variant) {
        String own = ShopText.of(variant.at(OWN_IMAGE));
        JsonNode first = product.at(FIRST_IMAGE);
        return own != null ? own : ShopText.of(first.isObject() ? first.path("src") : first);
    }

    private static Availability availability(JsonNode available) {
        if (!available.isBoolean()) {
            return Availability.UNKNOWN;
        }
        return available.booleanValue() ? Availability.IN_STOCK : Availability.OUT_OF_STOCK;
    }
}
