package io.pricemill.platforms.wix;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ListingDraft;
import io.pricemill.platforms.reading.OfferDraft;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A product as Wix describes it to its storefront.
 *
 * @param base the address that it was read from
 * @param url its own page, where known
 */
record WixProduct(JsonNode json, String base, @Nullable String url) {

    Listing listing() {
        String id = ShopText.id(json.path("id"));
        String name = ShopText.title(ShopText.of(json.path("name")));
        if (id == null || name == null) {
            throw new Unreadable("the product has no id or no name");
        }
        List<JsonNode> variants = json.path("productItems")
                .valueStream()
                .filter(item -> !item.path("optionsSelections").isEmpty())
                .toList();
        ListingDraft listing = new ListingDraft(id);
        if (variants.isEmpty()) {
            listing.read(id, () -> offer(id, name, json));
        }
        for (JsonNode variant : variants) {
            // A copied product keeps its original's variant ids.
            String variantId = ShopText.id(id + ":" + ShopText.id(variant.path("id")));
            if (variant.path("isVisible").booleanValue(true)) {
                listing.read(variantId, () -> offer(variantId, name, variant));
            }
        }
        return listing.build();
    }

    private Optional<Offer> offer(String id, String name, JsonNode item) {
        // During a sale, comparePrice is the lower amount in one version of the catalogue and the higher in another.
        List<BigDecimal> amounts = Stream.of("price", "comparePrice")
                .flatMap(field -> Amounts.of(item.path(field)).stream())
                .sorted()
                .toList();
        return Amounts.of(item.path("discountedPrice"))
                .or(() -> amounts.stream().findFirst())
                .map(price -> new OfferDraft(id, name, option(item), price)
                        .brand(ShopText.of(json.path("brand")))
                        .sku(ShopText.of(item.path("sku")))
                        .listPrice(amounts.isEmpty() ? null : amounts.get(amounts.size() - 1))
                        .currency(ShopText.of(json.path("currency")))
                        .availability(availability(item))
                        .url(base, url)
                        .image(base, ShopText.of(json.at("/media/0/fullUrl")))
                        .source("wix-state")
                        .build());
    }

    private String option(JsonNode item) {
        Set<JsonNode> chosen = item.path("optionsSelections").valueStream().collect(Collectors.toSet());
        return json.path("options")
                .valueStream()
                .flatMap(option -> option.path("selections").valueStream())
                .filter(selection -> chosen.contains(selection.path("id")))
                .flatMap(selection -> Stream.ofNullable(label(selection)))
                .collect(Collectors.joining(" / "));
    }

    // A colour's value is its code.
    private static @Nullable String label(JsonNode selection) {
        String description = ShopText.label(ShopText.of(selection.path("description")));
        return description != null ? description : ShopText.of(selection.path("value"));
    }

    // The quantity is 0 wherever the shop keeps no count, so it matters only where it does.
    private Availability availability(JsonNode item) {
        JsonNode inventory = item.path("inventory");
        String status = ShopText.of(inventory.path("status"));
        if (status == null && !item.path("isInStock").isBoolean()) {
            return Availability.UNKNOWN;
        }
        boolean countedOut = json.path("isTrackingInventory").booleanValue(false)
                && inventory.path("quantity").asLong(1) <= 0;
        if (item.path("isInStock").booleanValue(!"out_of_stock".equals(status) && !countedOut)) {
            return Availability.IN_STOCK;
        }
        boolean preorder = item.path("availableForPreOrder").booleanValue(false)
                || inventory.path("availableForPreOrder").booleanValue(false);
        return preorder ? Availability.PREORDER : Availability.OUT_OF_STOCK;
    }
}
