package io.pricemill.platforms.cafe24;

import io.pricemill.platforms.korean.Choice;
import io.pricemill.platforms.korean.Scripts;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** A product's items, which is what Cafe24 calls the combinations of its options. */
final class Items {

    private Items() {}

    static List<Choice> of(String productId, BigDecimal regularPrice, Scripts scripts) {
        boolean onSale = !scripts.text("is_soldout_icon").equals(Optional.of("T"));
        Optional<JsonNode> items = scripts.object("option_stock_data").filter(data -> !data.isEmpty());
        if (items.isEmpty()) {
            boolean stocked = scripts.object("single_option_stock_data")
                    .map(Items::isStocked)
                    .orElse(true);
            return List.of(Choice.only(productId, onSale && stocked));
        }
        return items.get().properties().stream()
                .filter(item -> !item.getKey().isBlank() && !says(item.getValue(), "is_display", "F"))
                .map(item -> new Choice(
                        item.getKey(),
                        ShopText.unescaped(item.getValue().path("option_value")),
                        () -> surcharge(item.getValue(), regularPrice),
                        onSale && isStocked(item.getValue())))
                .toList();
    }

    private static BigDecimal surcharge(JsonNode item, BigDecimal regularPrice) {
        return Amounts.of(item.path("option_price"))
                .orElseThrow(() -> new Unreadable("an option has no price"))
                .subtract(regularPrice);
    }

    // The count means nothing unless the shop both keeps stock and stops selling at zero.
    private static boolean isStocked(JsonNode item) {
        boolean counted = (item.path("use_stock").asBoolean(false) || says(item, "use_stock", "T"))
                && !says(item, "use_soldout", "F");
        return !says(item, "is_selling", "F")
                && !says(item, "is_auto_soldout", "T")
                && (!counted || item.path("stock_number").asLong(1) > 0);
    }

    private static boolean says(JsonNode item, String field, String value) {
        return value.equals(ShopText.of(item.path(field)));
    }
}
