package io.pricemill.model.recipes;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to read one shop.
 *
 * @param list where its listings are; null if the recipe only overrides fields of the shop's platform
 * @param fields read from each item of the list, or from each product page
 */
public record Recipe(
        @Nullable RecipeList list,
        Map<RecipeField, FieldRule> fields,
        @Nullable Variants variants) {

    /** The name of the platform that follows a recipe's list. */
    public static final String PLATFORM = "recipe";

    /** The offers within one listing. A field that a variant does not give is the listing's. */
    public record Variants(Locator items, Map<RecipeField, FieldRule> fields) {}
}
