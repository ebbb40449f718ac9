package io.pricemill.platforms.recipes;

import io.pricemill.model.recipes.FieldRule;
import io.pricemill.model.recipes.Locator;
import io.pricemill.model.recipes.Recipe;
import io.pricemill.model.recipes.RecipeField;
import io.pricemill.model.recipes.RecipeList;
import io.pricemill.platforms.Platform;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A recipe that a test puts together, with places written as in the configuration. */
final class RecipeDraft {
    private final Map<RecipeField, FieldRule> fields = new EnumMap<>(RecipeField.class);
    private List<String> addresses = List.of();
    private Locator items;
    private Locator next;
    private Locator link;
    private Recipe.Variants variants;

    /** Reads the pages of {@link HtmlLists}. */
    static RecipeDraft html(String... addresses) {
        return new RecipeDraft()
                .list(".card", addresses)
                .field(RecipeField.ID, "@data-id")
                .field(RecipeField.TITLE, "h2")
                .field(RecipeField.PRICE, ".price");
    }

    static RecipeDraft json(String... addresses) {
        return new RecipeDraft()
                .list("/products", addresses)
                .field(RecipeField.ID, "/id")
                .field(RecipeField.TITLE, "/name")
                .field(RecipeField.PRICE, "/price");
    }

    static Locator place(String text) {
        if (text.startsWith("/")) {
            return new Locator.Pointer(text);
        }
        String[] parts = text.split("@", -1);
        return new Locator.Css(parts[0], parts.length == 1 ? null : parts[1]);
    }

    static FieldRule at(String place) {
        return new FieldRule.Found(place(place), null, 0, "");
    }

    RecipeDraft list(String itemsPlace, String... listAddresses) {
        items = place(itemsPlace);
        addresses = List.of(listAddresses);
        return this;
    }

    RecipeDraft next(String place) {
        next = place(place);
        return this;
    }

    RecipeDraft links(String place) {
        link = place(place);
        return this;
    }

    RecipeDraft field(RecipeField field, String place) {
        return field(field, at(place));
    }

    RecipeDraft field(RecipeField field, FieldRule rule) {
        fields.put(field, rule);
        return this;
    }

    RecipeDraft variants(String place, Map<RecipeField, FieldRule> variantFields) {
        variants = new Recipe.Variants(place(place), variantFields);
        return this;
    }

    Recipe recipe() {
        if (addresses.isEmpty()) {
            return new Recipe(null, fields, variants);
        }
        boolean byOffset = addresses.get(0).contains(RecipeList.OFFSET);
        var list = new RecipeList(addresses, byOffset ? 0 : 1, byOffset ? null : 1, next, items, link);
        return new Recipe(list, fields, variants);
    }

    Platform platform() {
        return over(Recipe.PLATFORM);
    }

    Platform over(String platformName) {
        return Recipes.platform(platformName, recipe()).orElseThrow();
    }
}
