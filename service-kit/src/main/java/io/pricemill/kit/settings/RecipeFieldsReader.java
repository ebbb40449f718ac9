package io.pricemill.kit.settings;

import io.pricemill.model.recipes.FieldRule;
import io.pricemill.model.recipes.Locator;
import io.pricemill.model.recipes.RecipeField;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The {@code fields} section of a recipe or of its variants. */
final class RecipeFieldsReader {
    static final List<String> KEYS =
            Arrays.stream(RecipeField.values()).map(RecipeField::key).toList();

    private static final List<String> RULE_KEYS = List.of("at", "regex", "minor-units", "prefix", "value");
    private static final List<String> AVAILABILITIES = List.of("in_stock", "out_of_stock", "preorder");
    private static final Pattern CURRENCY_CODE = Pattern.compile("[A-Z]{3}");
    private static final Pattern DECIMALS = Pattern.compile("\\d");

    private final Function<String, Locator> locators;

    /** The parser also refuses a selector where pointers are needed, and the reverse. */
    RecipeFieldsReader(Function<String, Locator> locators) {
        this.locators = locators;
    }

    Map<RecipeField, FieldRule> read(Section fields) {
        fields.refuseBlankKeys();
        Map<RecipeField, FieldRule> rules = new EnumMap<>(RecipeField.class);
        for (RecipeField name : RecipeField.values()) {
            Field field = fields.get(name.key());
            Optional<FieldRule> rule =
                    field.isSection() ? inFull(name, field.section(RULE_KEYS)) : field.as(text -> inShort(name, text));
            rule.ifPresent(found -> rules.put(name, found));
        }
        return Map.copyOf(rules);
    }

    private FieldRule inShort(RecipeField name, String text) {
        if (name == RecipeField.CURRENCY && CURRENCY_CODE.matcher(text).matches()) {
            return constant(name, text);
        }
        return new FieldRule.Found(locators.apply(text), null, 0, "");
    }

    private Optional<FieldRule> inFull(RecipeField name, Section rule) {
        rule.refuseBlankKeys();
        if (rule.has("value")) {
            rule.refuse(
                    List.of("at", "regex", "minor-units", "prefix"),
                    "a constant is not looked up. Remove this key or value.");
            return rule.get("value").as(text -> constant(name, text));
        }
        if (!name.isAmount()) {
            rule.refuse(List.of("minor-units"), "only price and list-price have minor units. Remove this key.");
        }
        if (name != RecipeField.URL && name != RecipeField.IMAGE) {
            rule.refuse(List.of("prefix"), "only url and image take a prefix. Remove this key.");
        }
        String prefix = rule.get("prefix").as(Function.identity()).orElse("");
        Optional<String> regex = rule.get("regex").as(Regexes::checked);
        int minorUnits =
                rule.get("minor-units").as(RecipeFieldsReader::decimals).orElse(0);
        return rule.require("at", "Give a CSS selector or a JSON pointer, or a constant under value.")
                .as(text -> new FieldRule.Found(locators.apply(text), regex.orElse(null), minorUnits, prefix));
    }

    private static FieldRule constant(RecipeField name, String text) {
        return new FieldRule.Constant(
                switch (name) {
                    case BRAND -> text;
                    case CURRENCY -> Codes.currency(text);
                    case AVAILABILITY ->
                        Spelling.find(text, AVAILABILITIES)
                                .orElseThrow(() -> new BadValue("is not an availability. Write one of "
                                        + String.join(", ", AVAILABILITIES) + "."));
                    default ->
                        throw new BadValue("would be the same for every offer, which suits only brand, currency "
                                + "and availability. Say under at where the shop writes it.");
                });
    }

    private static int decimals(String text) {
        if (!DECIMALS.matcher(text).matches()) {
            throw new BadValue("is not a number of decimals from 0 to 9. Write 2 if the shop writes 12.50 as 1250.");
        }
        return Integer.parseInt(text);
    }
}
