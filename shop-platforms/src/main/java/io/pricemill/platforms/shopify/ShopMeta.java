package io.pricemill.platforms.shopify;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.reading.Json;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads {@code /meta.json}, which a shop need not have. */
final class ShopMeta {

    private ShopMeta() {}

    static @Nullable String currency(List<Document> companions) {
        return companions.stream()
                .flatMap(companion -> currency(companion).stream())
                .findFirst()
                .orElse(null);
    }

    static Optional<String> currency(Document meta) {
        try {
            JsonNode currency = Json.tree(Json.text(meta)).path("currency");
            return Optional.ofNullable(ShopText.currency(ShopText.of(currency)));
        } catch (Unreadable notJson) {
            return Optional.empty();
        }
    }
}
