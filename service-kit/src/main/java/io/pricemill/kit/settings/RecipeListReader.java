package io.pricemill.kit.settings;

import io.pricemill.model.recipes.Locator;
import io.pricemill.model.recipes.RecipeList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The keys of a recipe that say where its list pages are, and how to get from one to the next. */
final class RecipeListReader {
    private static final int MOST_ADDRESSES = 1000;
    private static final int LARGEST_STEP = 100_000;
    private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:");
    private static final Pattern BARE_HOST = Pattern.compile("www\\.|[\\w-]+(\\.[\\w-]+)*\\.(?!php/)[a-z]{2,}/");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\w*}");
    private static final Pattern FIRST = Pattern.compile("\\d{1,6}");
    private static final Locator ITSELF = new Locator.Css("", null);

    private RecipeListReader() {}

    static Optional<RecipeList> read(Section recipe, Function<Locator, Locator> sameKind) {
        Optional<Locator> items = recipe.get("items").as(text -> sameKind.apply(Locators.items(text)));
        Optional<Locator> links = recipe.get("links").as(text -> sameKind.apply(Locators.any(text)));
        Optional<Locator> next = recipe.get("next").as(text -> sameKind.apply(Locators.any(text)));
        List<String> addresses = addresses(recipe);
        boolean byOffset = addresses.stream().anyMatch(address -> address.contains(RecipeList.OFFSET));
        int first = recipe.get("first").as(RecipeListReader::first).orElse(byOffset ? 0 : 1);
        Integer step = recipe.get("step").as(Numbers.countUpTo(LARGEST_STEP)).orElse(byOffset ? null : 1);
        if (recipe.has("items")) {
            return items.map(at -> new RecipeList(addresses, first, step, next.orElse(null), at, links.orElse(null)));
        }
        if (links.orElse(null) instanceof Locator.Css link && !link.selector().isEmpty()) {
            Locator anchors = new Locator.Css(link.selector(), null);
            Locator target = link.attribute() == null ? ITSELF : new Locator.Css("", link.attribute());
            return Optional.of(new RecipeList(addresses, first, step, next.orElse(null), anchors, target));
        }
        if (links.isPresent() || !recipe.has("links")) {
            recipe.require("items", "Say where a list page has its products, like \"items: '.product'\" or /products.");
        }
        return Optional.empty();
    }

    private static List<String> addresses(Section recipe) {
        Field list = recipe.get("list");
        if (list.isPresent() && list.items(MOST_ADDRESSES).isEmpty()) {
            list.report("the list is empty. Give an address such as '/products?page={page}'.");
        }
        List<String> addresses =
                list.listOf(MOST_ADDRESSES, RecipeListReader::address).orElse(List.of());
        String all = String.join(" ", addresses);
        if (all.contains(RecipeList.PAGE) && all.contains(RecipeList.OFFSET)) {
            list.report("{page} and {offset} cannot be mixed. Use one of them.");
        }
        if (!addresses.isEmpty() && !RecipeList.isNumbered(all)) {
            recipe.refuse(List.of("first", "step"), "no address has a number. Put {page} or {offset} in one.");
        }
        return addresses.stream().distinct().toList();
    }

    private static String address(String text) {
        String filled = RecipeList.numbered(text, 1);
        if (PLACEHOLDER.matcher(filled).find()) {
            throw new BadValue("has an unknown placeholder. Write {page} or {offset}, in lower case.");
        }
        if (text.contains("#")) {
            throw new BadValue("has a part after #, which is never sent to the shop. Remove it, or write # as %23.");
        }
        if (BARE_HOST.matcher(text).lookingAt()) {
            throw new BadValue("could be a host or a path. Start it with https:// or with /.");
        }
        if (SCHEME.matcher(text).lookingAt() || text.startsWith("//")) {
            Addresses.web(filled);
        }
        return text;
    }

    private static int first(String text) {
        if (!FIRST.matcher(text).matches()) {
            throw new BadValue("is not a whole number. Write the first page's number or offset, such as 0 or 1.");
        }
        return Integer.parseInt(text);
    }
}
