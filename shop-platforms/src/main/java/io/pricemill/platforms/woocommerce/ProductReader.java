package io.pricemill.platforms.woocommerce;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.reading.JsonEntry;
import io.pricemill.platforms.reading.ListingDraft;
import io.pricemill.platforms.reading.OfferDraft;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/** Turns the products of one list page into listings. */
final class ProductReader {
    private static final JsonPointer BRAND = JsonPointer.compile("/brands/0/name");
    private static final JsonPointer LINK = JsonPointer.compile("/permalink");
    private static final JsonPointer IMAGE = JsonPointer.compile("/images/0/src");

    private final String listUrl;
    private final Variations variations;

    private record Product(String id, String name, JsonNode json) {}

    ProductReader(String listUrl, Variations variations) {
        this.listUrl = listUrl;
        this.variations = variations;
    }

    Listing read(String id, JsonEntry entry) {
        JsonNode json = entry.tree();
        String name = ShopText.title(ShopText.unescaped(json.path("name")));
        if (name == null) {
            throw new Unreadable("the product has no name");
        }
        Product product = new Product(id, name, json);
        if (!entry.childIds().isEmpty() || "variable".equals(ShopText.of(json.path("type")))) {
            return variable(product, entry.childIds().stream().distinct().toList());
        }
        return Listing.of(id, ownOffer(product, Prices.of(json).price()));
    }

    private Listing variable(Product product, List<String> variationIds) {
        ListingDraft listing = new ListingDraft(product.id());
        for (String id : variationIds) {
            JsonEntry variation = variations.find(id);
            if (variation != null) {
                listing.read(id, () -> variationOffer(id, product, variation.tree()));
            } else if (!variations.isLeftOut(id)) {
                listing.leaveUnread(id);
            }
        }
        if (listing.anyRead()) {
            return listing.build();
        }
        List<Offer> standIn = ownOffer(product, Prices.of(product.json()).lowest());
        return new Listing(product.id(), standIn, variationIds, !standIn.isEmpty());
    }

    private List<Offer> ownOffer(Product product, Optional<BigDecimal> price) {
        JsonNode json = product.json();
        String option = "variation".equals(ShopText.of(json.path("type"))) ? Options.of(json, json) : null;
        return price.map(amount -> List.of(offer(product.id(), product, json, option, amount)))
                .orElse(List.of());
    }

    private Optional<Offer> variationOffer(String id, Product parent, JsonNode variation) {
        String statedParent = ShopText.id(variation.path("parent"));
        if (statedParent != null && !statedParent.equals(parent.id())) {
            throw new Unreadable("the variation belongs to another product");
        }
        return Prices.of(variation)
                .price()
                .map(price -> offer(id, parent, variation, Options.of(parent.json(), variation), price));
    }

    private Offer offer(String id, Product product, JsonNode item, @Nullable String option, BigDecimal price) {
        Prices prices = Prices.of(item);
        return new OfferDraft(id, product.name(), option, price)
                .brand(ShopText.unescaped(inherited(BRAND, item, product)))
                .sku(ShopText.unescaped(item.path("sku")))
                .listPrice(prices.regular())
                .currency(prices.currency())
                .availability(availability(item))
                .url(listUrl, ShopText.unescaped(inherited(LINK, item, product)))
                .image(listUrl, ShopText.unescaped(inherited(IMAGE, item, product)))
                .source("woocommerce-api")
                .build();
    }

    private static JsonNode inherited(JsonPointer pointer, JsonNode item, Product product) {
        JsonNode own = item.at(pointer);
        return ShopText.label(ShopText.of(own)) != null ? own : product.json().at(pointer);
    }

    private static Availability availability(JsonNode item) {
        JsonNode inStock = item.path("is_in_stock");
        if (!inStock.isBoolean()) {
            return Availability.UNKNOWN;
        }
        if (!inStock.booleanValue()) {
            return Availability.OUT_OF_STOCK;
        }
        return item.path("is_on_backorder").booleanValue(false) ? Availability.PREORDER : Availability.IN_STOCK;
    }
}
