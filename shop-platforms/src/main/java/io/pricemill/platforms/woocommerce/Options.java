package io.pricemill.platforms.woocommerce;

import io.pricemill.platforms.reading.ShopText;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Names a variation by its option values, such as {@code 50 ml / Red}. */
final class Options {
    private static final Pattern ATTRIBUTE_NAME = Pattern.compile("(?:^|, )[^,:]+: ");

    private Options() {}

    static String of(JsonNode parent, JsonNode variation) {
        String label = ShopText.title(ShopText.unescaped(variation.path("variation")));
        List<String> values = label == null
                ? fromParent(parent, ShopText.id(variation.path("id")))
                : ATTRIBUTE_NAME.splitAsStream(label).toList();
        return String.join(
                " / ", values.stream().filter(value -> !value.isBlank()).toList());
    }

    private static List<String> fromParent(JsonNode parent, @Nullable String variationId) {
        return parent.path("variations")
                .valueStream()
                .filter(listed -> Objects.equals(variationId, ShopText.id(listed.path("id"))))
                .flatMap(listed -> listed.path("attributes").valueStream())
                .map(choice -> termName(parent, choice))
                .toList();
    }

    // The parent gives a variation's values as slugs, and their names among its own attributes.
    private static String termName(JsonNode parent, JsonNode choice) {
        JsonNode name = parent.path("attributes")
                .valueStream()
                .filter(attribute -> attribute.path("name").equals(choice.path("name")))
                .flatMap(attribute -> attribute.path("terms").valueStream())
                .filter(term -> term.path("slug").equals(choice.path("value")))
                .map(term -> term.path("name"))
                .findFirst()
                .orElse(choice.path("value"));
        return Objects.requireNonNullElse(ShopText.unescaped(name), "");
    }
}
