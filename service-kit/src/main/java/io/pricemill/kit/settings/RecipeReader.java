package io.pricemill.kit.settings;

import io.pricemill.model.recipes.Locator;
import io.pricemill.model.recipes.Recipe;
import io.pricemill.model.recipes.RecipeList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A shop's {@code recipe} section. */
final class RecipeReader {
    private static final List<String> LIST_KEYS = List.of("first", "step", "next", "items", "links");
    private static final List<String> KEYS = Stream.of(List.of("list"), LIST_KEYS, List.of("fields", "variants"))
            .flatMap(List::stream)
            .toList();
    private static final Locator IN_A_PRODUCT_PAGE = new Locator.Css("", null);

    private final Section recipe;
    private final RecipeFieldsReader fieldsReader = new RecipeFieldsReader(text -> sameKind(Locators.any(text)));
    // One answer is either HTML or JSON, so the first place named in it settles the kind of the rest.
    private @Nullable Locator model;

    private RecipeReader(Section recipe) {
        this.recipe = recipe;
    }

    static Optional<Recipe> read(Field field) {
        if (!field.isPresent()) {
            return Optional.empty();
        }
        return Optional.of(new RecipeReader(field.section(KEYS)).read());
    }

    private Recipe read() {
        recipe.refuseBlankKeys();
        RecipeList list = null;
        if (recipe.has("list")) {
            list = RecipeListReader.read(recipe, this::sameKind).orElse(null);
        } else {
            recipe.refuse(LIST_KEYS, "the recipe has no list. Add one, like \"list: '/products?page={page}'\".");
            if (!recipe.has("variants")) {
                recipe.require("fields", "Name a field to override, like \"fields: {price: '.sale'}\", or add a list.");
            }
        }
        if (recipe.has("links") || (!recipe.has("list") && recipe.has("variants"))) {
            model = IN_A_PRODUCT_PAGE;
        }
        Section fields = recipe.get("fields").section(RecipeFieldsReader.KEYS);
        Section variants = recipe.get("variants").section(List.of("items", "fields"));
        Section variantFields = variants.get("fields").section(RecipeFieldsReader.KEYS);
        if (recipe.has("list") && !recipe.has("links")) {
            requireWholeOffers(fields, variantFields);
        }
        return new Recipe(list, fieldsReader.read(fields), variants(variants, variantFields));
    }

    private static void requireWholeOffers(Section fields, Section variantFields) {
        String cure = "Say where an item has it, or give links to have the product pages read.";
        fields.require("title", cure);
        if (!variantFields.has("price")) {
            fields.require("price", cure);
        }
        if (!fields.has("url") && !fields.has("sku")) {
            fields.require("id", "Give id, url or sku, by which an item is known from run to run.");
        }
    }

    private Recipe.@Nullable Variants variants(Section variants, Section fields) {
        if (!recipe.get("variants").isSection()) {
            return null;
        }
        if (!fields.has("sku") && !fields.has("title")) {
            fields.require("id", "Give id, sku or title, by which a variant is known from run to run.");
        }
        Optional<Locator> items = variants.require("items", "Say where the variants are, like \"items: option\".")
                .as(text -> sameKind(Locators.items(text)));
        var rules = fieldsReader.read(fields);
        return items.map(at -> new Recipe.Variants(at, rules)).orElse(null);
    }

    private Locator sameKind(Locator locator) {
        if (model == null) {
            model = locator;
        }
        if (model instanceof Locator.Css && locator instanceof Locator.Pointer) {
            throw new BadValue("is a JSON pointer, but this part of the recipe reads HTML. Write a CSS selector.");
        }
        if (model instanceof Locator.Pointer && locator instanceof Locator.Css) {
            throw new BadValue("is a CSS selector, but this part of the recipe reads JSON. Start a pointer with /.");
        }
        return locator;
    }
}
