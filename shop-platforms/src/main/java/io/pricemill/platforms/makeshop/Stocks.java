package io.pricemill.platforms.makeshop;

import io.pricemill.platforms.korean.Choice;
import io.pricemill.platforms.korean.Scripts;
import io.pricemill.platforms.reading.ShopText;
import java.util.List;
import java.util.Objects;
import tools.jackson.databind.JsonNode;

/** A product's stock records: one for each combination of options, or a single one without options. */
final class Stocks {

    private Stocks() {}

    static List<Choice> of(String productId, Scripts scripts) {
        // Beside "basic" are extras, which are not the product.
        List<JsonNode> stocks = scripts.object("optionJsonData")
                .map(data -> data.path("basic").findParents("sto_id"))
                .orElse(List.of());
        if (stocks.isEmpty()) {
            return List.of(Choice.only(productId, true));
        }
        return stocks.stream()
                .filter(stock -> !text(stock, "sto_state").equals("HIDE"))
                .map(stock -> choice(productId, stock))
                .toList();
    }

    private static Choice choice(String productId, JsonNode stock) {
        String label = text(stock, "opt_values");
        String id = label.isEmpty() ? productId : productId + ":" + text(stock, "sto_id");
        return new Choice(id, label, () -> Choice.signed(text(stock, "sto_price")), isStocked(stock));
    }

    private static boolean isStocked(JsonNode stock) {
        String state = text(stock, "sto_state");
        boolean counted = text(stock, "sto_unlimit").equals("N")
                && !text(stock, "sto_stop_use").equals("N");
        return (state.isEmpty() || state.equals("SALE"))
                && (!counted || stock.path("sto_real_stock").asLong(1) > 0);
    }

    private static String text(JsonNode stock, String field) {
        return Objects.requireNonNullElse(ShopText.unescaped(stock.path(field)), "")
                .strip();
    }
}
