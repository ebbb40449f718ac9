package io.pricemill.simulator.shops;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Comparator;
import java.util.Currency;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * An entry of the Store API's list: a simple product, a variable one, or one variation.
 *
 * @param variation null for the product itself
 */
record WooProduct(Item item, Item.@Nullable Variant variation) {
    private static final String OPTION = "Size";

    long id() {
        return variation == null ? item.id() : variation.id();
    }

    long parent() {
        return variation == null ? 0 : item.id();
    }

    ObjectNode toJson(String productUrl, Currency currency) {
        List<Item.Variant> variants = variation == null ? item.variants() : List.of(variation);
        boolean variable = variation == null && item.hasOptions();
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("id", id())
                .put("name", Html.escape(item.name()))
                .put("slug", Slugs.of(item))
                .put("parent", parent())
                .put("sku", "SKU-" + id())
                .put("on_sale", variants.stream().anyMatch(variant -> variant.listPrice() != null))
                .put("has_options", variable)
                .put("is_purchasable", true)
                .put("is_in_stock", variants.stream().anyMatch(Item.Variant::inStock))
                .put("is_on_backorder", false);
        json.set("prices", prices(variants, currency));
        json.putArray("images");
        ArrayNode brands = json.putArray("brands");
        ArrayNode variations = json.putArray("variations");
        if (variation != null) {
            return json.put("type", "variation")
                    .put("variation", OPTION + ": " + Html.escape(variation.label()))
                    .put("permalink", productUrl + "?attribute_pa_size=" + Slugs.of(variation.label()));
        }
        if (!item.brand().isEmpty()) {
            brands.addObject().put("name", Html.escape(item.brand())).put("slug", Slugs.of(item.brand()));
        }
        if (variable) {
            variants.forEach(variant -> refer(variant, variations.addObject()));
        }
        return json.put("type", variable ? "variable" : "simple")
                .put("variation", "")
                .put("permalink", productUrl);
    }

    private static void refer(Item.Variant variant, ObjectNode reference) {
        reference.put("id", variant.id());
        reference.putArray("attributes").addObject().put("name", OPTION).put("value", Slugs.of(variant.label()));
    }

    /** The lowest price stands for all, and {@code sale_price} is filled even when nothing is on sale. */
    private static ObjectNode prices(List<Item.Variant> variants, Currency currency) {
        Comparator<Item.Variant> byPrice = Comparator.comparing(Item.Variant::price);
        Item.Variant cheapest = Collections.min(variants, byPrice);
        String lowest = minorUnits(cheapest.price(), currency);
        String highest = minorUnits(Collections.max(variants, byPrice).price(), currency);
        ObjectNode prices = JsonNodeFactory.instance
                .objectNode()
                .put("price", lowest)
                .put("regular_price", minorUnits(requireNonNullElse(cheapest.listPrice(), cheapest.price()), currency))
                .put("sale_price", lowest)
                .putNull("price_range")
                .put("currency_code", currency.getCurrencyCode())
                .put("currency_minor_unit", currency.getDefaultFractionDigits());
        if (!lowest.equals(highest)) {
            prices.putObject("price_range").put("min_amount", lowest).put("max_amount", highest);
        }
        return prices;
    }

    private static String minorUnits(BigDecimal amount, Currency currency) {
        return amount.setScale(currency.getDefaultFractionDigits(), RoundingMode.HALF_UP)
                .unscaledValue()
                .toString();
    }
}
