package io.pricemill.fuzzing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.model.recipes.Recipe;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.recipes.Recipes;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Any answer, walked and read by a recipe for HTML and by one for JSON. */
public final class RecipesFuzzer {
    private static final String CONFIGURATION = """
            contact: mailto:ops@example.com
            shops:
              - id: html
                url: https://html.example
                recipe:
                  list: /teas
                  next: a.next
                  items: .card
                  fields: { id: "@data-id", title: h2, url: a, image: img, price: .price, list-price: del, sold-out: .gone }
              - id: json
                url: https://json.example
                recipe:
                  list: /api?offset={offset}
                  items: /products
                  fields: { id: /id, title: /name, price: /price, currency: /currency, url: { at: /slug, prefix: /p/ } }
                  variants:
                    items: /sizes
                    fields: { sku: /sku, title: /label, price: { at: /cents, minor-units: 2 }, availability: /left }
            """;

    private static List<Platform> recipes;

    private RecipesFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        recipes =
                SettingsFile.load(Scratch.holding(CONFIGURATION.getBytes(UTF_8)), Map.of(), List.of()).shops().stream()
                        .map(shop ->
                                Recipes.platform(Recipe.PLATFORM, shop.recipe()).orElseThrow())
                        .toList();
    }

    public static void fuzzerTestOneInput(byte[] input) {
        recipes.forEach(recipe -> OneAnswerShop.crawl(recipe, input));
    }
}
