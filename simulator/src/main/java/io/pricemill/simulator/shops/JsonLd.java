package io.pricemill.simulator.shops;

import java.math.BigDecimal;
import java.util.Currency;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** An item in schema.org's terms: a Product, or a ProductGroup if it has options. */
final class JsonLd {
    private static final String SCHEMA = "https://schema.org";

    private JsonLd() {}

    /** Safe inside a script element. */
    static String of(Item item, String url, Currency currency) {
        ObjectNode root = JsonNodeFactory.instance.objectNode().put("@context", SCHEMA);
        if (item.hasOptions()) {
            root.put("@type", "ProductGroup").put("name", item.name()).put("productGroupID", "" + item.id());
            ArrayNode variants = root.putArray("hasVariant");
            for (Item.Variant variant : item.variants()) {
                ObjectNode product = variants.addObject().put("size", variant.label());
                describe(product, item.name() + " " + variant.label(), variant, currency);
            }
        } else {
            describe(root, item.name(), item.variants().get(0), currency);
        }
        root.put("url", url);
        if (!item.brand().isEmpty()) {
            root.putObject("brand").put("@type", "Brand").put("name", item.brand());
        }
        return root.toString().replace("<", "\\u003c");
    }

    private static void describe(ObjectNode product, String name, Item.Variant variant, Currency currency) {
        product.put("@type", "Product").put("name", name).put("sku", "SKU-" + variant.id());
        String gtin = variant.gtin();
        if (gtin != null) {
            product.put("gtin" + gtin.length(), gtin);
        }
        ObjectNode offer = product.putObject("offers")
                .put("@type", "Offer")
                .put("price", variant.price().toPlainString())
                .put("priceCurrency", currency.getCurrencyCode())
                .put("availability", SCHEMA + (variant.inStock() ? "/InStock" : "/OutOfStock"));
        BigDecimal listPrice = variant.listPrice();
        if (listPrice != null) {
            offer.putObject("priceSpecification")
                    .put("@type", "UnitPriceSpecification")
                    .put("priceType", SCHEMA + "/StrikethroughPrice")
                    .put("price", listPrice.toPlainString())
                    .put("priceCurrency", currency.getCurrencyCode());
        }
    }
}
