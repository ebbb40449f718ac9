package io.pricemill.platforms.markup;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Restates another source's facts in schema.org terms, so that one reader makes offers of them all. */
final class Description {
    private final ObjectNode node = JsonNodeFactory.instance.objectNode();

    private Description(String type) {
        node.put("@type", type);
    }

    static Description product() {
        return new Description("Product");
    }

    static Description offer() {
        return new Description("Offer");
    }

    Description with(String key, Optional<String> text) {
        text.ifPresent(stated -> node.put(key, stated));
        return this;
    }

    Description with(String key, JsonNode value) {
        if (value.isString() || value.isNumber()) {
            node.set(key, value);
        }
        return this;
    }

    Description price(BigDecimal amount) {
        node.put("price", amount);
        return this;
    }

    Description formerPrice(@Nullable BigDecimal amount) {
        node.putObject("priceSpecification")
                .put("priceType", "StrikethroughPrice")
                .put("price", amount);
        return this;
    }

    Description inStock(boolean available) {
        node.put("availability", available ? "InStock" : "OutOfStock");
        return this;
    }

    Description offering(List<Description> offers) {
        offers.forEach(offer -> node.withArrayProperty("offers").add(offer.node));
        return this;
    }

    Thing thing() {
        return Thing.in(node).get(0);
    }
}
