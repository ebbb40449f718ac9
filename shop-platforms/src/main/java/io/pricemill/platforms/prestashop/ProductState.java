package io.pricemill.platforms.prestashop;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.storefront.ProductPage;
import io.pricemill.platforms.storefront.Rounding;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A page's product, as the shop's own scripts get it. Numbers and flags may be written as text. */
record ProductState(JsonNode json, ProductPage page) {
    private static final Pattern SHOP_CURRENCY =
            Pattern.compile("\"currency\":\\{[^{}]{0,200}?\"iso_code\":\"([A-Z]{3})\"");

    Listing listing() {
        String id = ShopText.id(json.path("id_product"));
        String name = ShopText.title(ShopText.unescaped(json.path("name")));
        if (id == null || name == null) {
            throw new Unreadable("the product has no id or no name");
        }
        Optional<BigDecimal> price = isOff("show_price") ? Optional.empty() : Amounts.of(json.path("price_amount"));
        return Listing.of(
                id, price.map(amount -> offer(id, name, amount)).stream().toList());
    }

    private Offer offer(String productId, String name, BigDecimal price) {
        String combination = ShopText.id(json.path("id_product_attribute"));
        String id = combination == null || combination.equals("0") ? productId : productId + "-" + combination;
        String currency = currency();
        BigDecimal former =
                isOff("has_discount") ? null : Amounts.orNull(() -> Amounts.of(json.path("price_without_reduction")));
        return page.draft(id, name, String.join(" / ", ofCombination("name")), Rounding.asShown(price, currency))
                .sku(code("reference", Offer::sku))
                .gtin(code("ean13", Offer::gtin))
                .mpn(partNumber())
                .listPrice(former == null ? null : Rounding.asShown(former, currency))
                .currency(currency)
                .availability(availability())
                .source("prestashop-state")
                .build();
    }

    private @Nullable String code(String field, Function<Offer, @Nullable String> marked) {
        return ofCombination(field).stream()
                .findFirst()
                .or(() -> Optional.ofNullable(ShopText.label(ShopText.of(json.path(field)))))
                .or(() -> page.common().map(marked))
                .orElse(null);
    }

    /** The product's own does not stand for any one of its combinations. */
    private @Nullable String partNumber() {
        return json.path("attributes").isEmpty()
                ? code("mpn", Offer::mpn)
                : ofCombination("mpn").stream().findFirst().orElse(null);
    }

    private List<String> ofCombination(String field) {
        return json.path("attributes")
                .valueStream()
                .flatMap(attribute -> Stream.ofNullable(ShopText.label(ShopText.unescaped(attribute.path(field)))))
                .toList();
    }

    private @Nullable String currency() {
        return page.html().getElementsByTag("script").stream()
                .map(Element::data)
                .filter(script -> script.contains("var prestashop"))
                .flatMap(script -> SHOP_CURRENCY.matcher(script).results())
                .findFirst()
                .map(match -> match.group(1))
                .orElseGet(page::currency);
    }

    private Availability availability() {
        OptionalInt quantity = json.path("quantity").asIntOpt();
        String stated = Objects.requireNonNullElse(ShopText.of(json.path("availability")), "");
        if (isOff("available_for_order") || stated.equals("unavailable")) {
            return Availability.OUT_OF_STOCK;
        }
        if (quantity.isEmpty() || (quantity.getAsInt() <= 0 && !isOff("allow_oosp"))) {
            // A shop that keeps no count sells at a quantity of 0, just like one that takes back orders.
            return page.common().map(Offer::availability).orElse(Availability.UNKNOWN);
        }
        return quantity.getAsInt() > 0 ? Availability.IN_STOCK : Availability.OUT_OF_STOCK;
    }

    private boolean isOff(String flag) {
        JsonNode value = json.path(flag);
        return !value.booleanValue(true) || "0".equals(ShopText.of(value));
    }
}
