package io.pricemill.kit.settings;

import io.pricemill.model.recipes.Recipe;
import java.net.URI;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The {@code shops} list. */
final class ShopsReader {
    static final String CURE =
            "List at least one shop under shops, like \"- {id: my-shop, url: https://shop.example}\".";

    static final int MOST_SHOPS = 10_000;
    // Marks count as letters: Hindi and Thai cannot be written without them.
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{Nd}_][\\p{L}\\p{M}\\p{Nd}._-]{0,63}");
    private static final List<String> KEYS = Stream.of(
                    List.of("id", "url", "platform", "currency", "feed", "encoding", "recipe", "crawl", "gate"),
                    ShopRules.CRAWL_KEYS,
                    ShopRules.GATE_KEYS)
            .flatMap(List::stream)
            .toList();

    private final ShopRules commonRules;
    private final Collection<String> platformNames;
    private final Map<String, Place> idsSeen = new HashMap<>();

    private ShopsReader(ShopRules commonRules, Collection<String> platformNames) {
        this.commonRules = commonRules;
        this.platformNames = platformNames;
    }

    static List<ShopSettings> read(Field field, ShopRules commonRules, Collection<String> platformNames) {
        if (field.isPresent() && field.items(MOST_SHOPS).isEmpty()) {
            field.report("there are no shops. " + CURE);
        }
        return readAny(field, commonRules, platformNames);
    }

    static List<ShopSettings> readAny(Field field, ShopRules commonRules, Collection<String> platformNames) {
        var reader = new ShopsReader(commonRules, platformNames);
        List<ShopSettings> shops = new ArrayList<>();
        for (Field item : field.items(MOST_SHOPS)) {
            reader.shop(item.section(KEYS)).ifPresent(shops::add);
        }
        return List.copyOf(shops);
    }

    private Optional<ShopSettings> shop(Section shop) {
        Field idField = shop.require("id", "Give the shop a short name of your choice, like \"id: my-shop\".");
        Optional<String> id = idField.as(text -> newId(text, idField.place()));
        Optional<URI> url = shop.require("url", "Give the shop's address, like \"url: https://shop.example\".")
                .as(Addresses::web);
        Optional<Recipe> recipe = RecipeReader.read(shop.get("recipe"));
        Optional<String> platform = platform(shop, recipe.map(Recipe::list).isPresent());
        Optional<String> currency = shop.get("currency").as(Codes::currency);
        Optional<URI> feed = shop.get("feed").as(Addresses::web);
        Optional<String> encoding = shop.get("encoding").as(Codes::encoding);
        ShopRules rules = commonRules.withOverridesOf(shop);
        if (id.isEmpty() || url.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new ShopSettings(
                id.get(),
                url.get(),
                platform.orElse(null),
                currency.orElse(null),
                rules.crawl(),
                rules.gate(),
                feed.orElse(null),
                recipe.orElse(null),
                encoding.orElse(null)));
    }

    private Optional<String> platform(Section shop, boolean recipeHasList) {
        if (!recipeHasList) {
            return shop.get("platform").as(text -> Codes.platform(text, platformNames));
        }
        String conflict = "the recipe's list already says how this shop is read. Remove this key, or the list.";
        shop.refuse(List.of("feed"), conflict);
        if (shop.get("platform")
                .as(Spelling::fold)
                .filter(name -> !name.equals(Recipe.PLATFORM))
                .isPresent()) {
            shop.get("platform").report(conflict);
        }
        return Optional.of(Recipe.PLATFORM);
    }

    private String newId(String text, Place place) {
        if (!ID.matcher(text).matches()) {
            throw new BadValue("cannot be a shop's id. "
                    + "Use up to 64 letters, digits, dots, hyphens and underscores, with no hyphen or dot first.");
        }
        String folded = Normalizer.normalize(text, Normalizer.Form.NFC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
        Place earlier = idsSeen.putIfAbsent(folded, place);
        if (earlier != null) {
            throw new BadValue("is a duplicate of the id on line " + earlier.line()
                    + ". Give each shop an id that differs by more than letter case.");
        }
        return text;
    }
}
