package io.pricemill.kit.settings;

import static io.pricemill.kit.settings.Configuration.CONTACT;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.recipes.FieldRule;
import io.pricemill.model.recipes.Locator;
import io.pricemill.model.recipes.RecipeField;
import io.pricemill.model.recipes.RecipeList;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecipeSettingsTest {
    private static final String SHOP = CONTACT + "shops:\n  - id: alder\n    url: https://alder.example\n    ";

    private final Configuration configuration;

    RecipeSettingsTest(@TempDir Path folder) {
        configuration = new Configuration(folder);
    }

    private ShopSettings shopWith(String line) {
        return configuration.load(SHOP + line).shops().get(0);
    }

    private void assertOneMistake(String line, String path, String cure) {
        configuration
                .refusal(SHOP + line)
                .startsWith("pricemill.yml:5:")
                .contains(": shops[0]." + path + ": ", cure)
                .hasLineCount(1);
    }

    @Test
    void aListMakesTheRecipeTheShopsPlatform() {
        ShopSettings shop = shopWith("recipe: {list: '/all?from={offset}', links: a.title}");

        assertThat(shop.platform()).isEqualTo("recipe");
        assertThat(shop.recipe().list())
                .isEqualTo(new RecipeList(
                        List.of("/all?from={offset}"),
                        0,
                        null,
                        null,
                        new Locator.Css("a.title", null),
                        new Locator.Css("", null)));
    }

    @Test
    void fieldsAloneLeaveThePlatformToBeDetected() {
        ShopSettings shop = shopWith("recipe: {fields: {List_Price: 'p s@data-was', currency: EUR}}");

        assertThat(shop.platform()).isNull();
        assertThat(shop.recipe().fields())
                .isEqualTo(Map.of(
                        RecipeField.LIST_PRICE,
                        new FieldRule.Found(new Locator.Css("p s", "data-was"), null, 0, ""),
                        RecipeField.CURRENCY,
                        new FieldRule.Constant("EUR")));
    }

    @Test
    void aMistakeHasItsLineColumnPathAndCure() {
        configuration
                .refusal(SHOP + "recipe:\n      fields:\n        price: price")
                .isEqualTo("""
                pricemill.yml:7:16: shops[0].recipe.fields.price: "price" is not an HTML element. \
                Write .name for a class, /name for a JSON field, or {value: text} for a constant.""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            prise: .a                                  | prise             | Did you mean price?
            price: 'p[class'                           | price             | Write a CSS selector
            price: '//p[@class]'                       | price             | XPath or JSONPath
            price: $.price                             | price             | XPath or JSONPath
            price: /a~b                                | price             | ~0
            title: h1, price: /price                   | price             | Write a CSS selector
            title: /name, price: .price                | price             | Start a pointer with /
            price: {regex: '\\d+'}                     | price.at          | Give a CSS selector
            price: {at: p, regex: '(?<=a)b'}           | price.regex       | no lookarounds
            price: {at: p, regex: '(a)(b)'}            | price.regex       | (?:...)
            price: {at: p, regex: '(?:a{900}){900}'}   | price.regex       | Write + or *
            price: {at: p, minor-units: 100}           | price.minor-units | Write 2
            title: {at: p, minor-units: 2}             | title.minor-units | Remove this key
            price: {at: p, prefix: '1'}                | price.prefix      | only url and image
            price: {value: 5}                          | price.value       | Say under at
            brand: {value: Acme, at: p}                | brand.at          | Remove this key or value
            currency: {value: euros}                   | currency.value    | ISO 4217
            availability: {value: plenty}              | availability.value | in_stock
            """)
    void aBadFieldIsOneMistake(String fields, String path, String cure) {
        assertOneMistake("recipe: {fields: {" + fields + "}}", "recipe.fields." + path, cure);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                                   | fields         | Name a field to override
            {next: a, fields: {price: p}}                        | next           | Add one
            {list: [], links: a}                                 | list           | Give an address
            {list: '/?p={Page}', links: a}                       | list           | in lower case
            {list: '/?p={page}&o={offset}', links: a}            | list           | Use one of them
            {list: '/#p={page}', links: a}                       | list           | Remove it
            {list: alder.example/all, links: a}                  | list           | Start it with https://
            {list: 'ftp://alder.example/', links: a}             | list           | http
            {list: /all, links: a, first: 0}                     | first          | Put {page} or {offset}
            {list: '/?p={page}', links: a, first: one}           | first          | such as 0 or 1
            {list: '/?p={page}', links: a, step: 0}              | step           | from 1 to
            {list: /all, links: /url}                            | items          | Say where
            {list: /all, items: a@href, links: a}                | items          | no @attribute
            {list: /all, items: li, fields: {id: a, title: a}}   | fields.price   | or give links
            {list: /all, items: li, fields: {title: a, price: b}} | fields.id     | Give id, url or sku
            {list: /all, items: /, links: /url, fields: {price: /p}} | fields.price | Write a CSS selector
            {variants: {fields: {sku: a}}}                       | variants.items | Say where the variants are
            {variants: {items: li, fields: {price: a}}}          | variants.fields.id | Give id, sku or title
            """)
    void aBadRecipeIsOneMistake(String recipe, String path, String cure) {
        assertOneMistake("recipe: " + recipe, "recipe." + path, cure);
    }

    @Test
    void anIdSelectorThatYamlTakesForACommentIsNotDroppedInSilence() {
        configuration
                .refusal(SHOP + "recipe:\n      fields:\n        title: h1\n        price: #price")
                .contains("pricemill.yml:8:", "shops[0].recipe.fields.price: ", "quote");
    }

    @ParameterizedTest
    @CsvSource({"platform, shopify", "feed, https://alder.example/feed.xml"})
    void aListExcludesAnyOtherSource(String key, String value) {
        assertOneMistake(key + ": " + value + "\n    recipe: {list: /all, links: a}", key, "Remove this key");
    }

    @Test
    void aFeedIsAWebAddress() {
        assertThat(shopWith("feed: https://alder.example/feed.xml?k=1").feed())
                .hasToString("https://alder.example/feed.xml?k=1");
        assertOneMistake("feed: /feed.xml", "feed", "https://");
        assertOneMistake("feed: file:///tmp/feed.xml", "feed", "http");
    }
}
