package io.pricemill.platforms.recipes;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.recipes.FieldRule;
import io.pricemill.model.recipes.Locator;
import io.pricemill.model.recipes.RecipeField;
import io.pricemill.platforms.money.PriceText;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import java.net.URL;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One {@code fields} section, ready to be read from any part. */
final class Fields {
    private final Map<RecipeField, Rule> rules = new EnumMap<>(RecipeField.class);
    private final Map<RecipeField, String> constants = new EnumMap<>(RecipeField.class);

    Fields(Map<RecipeField, FieldRule> fields) {
        fields.forEach((field, rule) -> {
            if (rule instanceof FieldRule.Found found) {
                rules.put(field, new Rule(found, usualAttribute(field)));
            } else {
                constants.put(field, ((FieldRule.Constant) rule).value());
            }
        });
    }

    private static @Nullable String usualAttribute(RecipeField field) {
        return switch (field) {
            case URL -> "href";
            case IMAGE -> "src";
            default -> null;
        };
    }

    Stream<Locator> locators() {
        return rules.values().stream().map(Rule::at);
    }

    boolean has(RecipeField field) {
        return rules.containsKey(field);
    }

    Optional<String> text(RecipeField field, Part part) {
        Rule rule = rules.get(field);
        return rule == null ? Optional.ofNullable(constants.get(field)) : rule.text(part);
    }

    Optional<URI> address(RecipeField field, Part part) {
        return text(field, part).flatMap(link -> WebAddress.resolve(part.base(), link));
    }

    List<WrittenAmount> amounts(RecipeField field, Part part) {
        Rule rule = rules.get(field);
        return rule == null
                ? List.of()
                : rule.amounts(part, field == RecipeField.PRICE ? Part::priceText : Part::listPriceText);
    }

    /** Throws {@link Unreadable} if what stands in the price's place is no price. */
    Facts read(Part part, @Nullable String currencyHint) {
        Optional<WrittenAmount> price =
                amounts(RecipeField.PRICE, part).stream().findFirst();
        Optional<WrittenAmount> listPrice =
                amounts(RecipeField.LIST_PRICE, part).stream().findFirst();
        Optional<String> currency = text(RecipeField.CURRENCY, part)
                .flatMap(text ->
                        Optional.ofNullable(ShopText.currency(text)).or(() -> PriceText.currency(text, currencyHint)))
                .or(() -> price.flatMap(amount -> amount.currency(currencyHint)));
        String hint = currency.orElse(currencyHint);
        return new Facts(
                new Facts.Codes(
                        text(RecipeField.ID, part).orElse(null),
                        text(RecipeField.SKU, part).orElse(null),
                        text(RecipeField.GTIN, part).orElse(null),
                        text(RecipeField.MPN, part).orElse(null)),
                text(RecipeField.TITLE, part).orElse(null),
                text(RecipeField.BRAND, part).orElse(null),
                price.flatMap(amount -> amount.value(hint)).orElse(null),
                Amounts.orNull(() -> listPrice.flatMap(amount -> amount.value(hint))),
                currency.orElse(null),
                availability(part),
                address(RecipeField.URL, part).map(URI::toString).orElse(null),
                address(RecipeField.IMAGE, part).map(URI::toString).orElse(null));
    }

    private Availability availability(Part part) {
        Rule soldOut = rules.get(RecipeField.SOLD_OUT);
        if (soldOut != null && soldOut.isTrue(part)) {
            return Availability.OUT_OF_STOCK;
        }
        return text(RecipeField.AVAILABILITY, part)
                .map(StockWords::availability)
                .orElse(Availability.UNKNOWN);
    }
}
