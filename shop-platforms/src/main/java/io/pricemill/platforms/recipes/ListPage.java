package io.pricemill.platforms.recipes;

import io.pricemill.model.pages.Document;
import io.pricemill.model.recipes.Locator;
import io.pricemill.platforms.reading.Json;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A list page, split into its items. */
record ListPage(Part whole, List<Part> items) {
    private static final int MAX_ITEMS = 100_000;
    private static final Pattern LOOKS_LIKE_JSON = Pattern.compile("\\s*(\\{\\s*[\"}]|\\[\\s*[\\[{\"\\]]|null\\s*$)");

    /** Throws {@link Unreadable} if the answer is not of the kind that the recipe reads. */
    static ListPage of(Document answer, Locator items) {
        return items instanceof Locator.Pointer pointer ? ofJson(answer, pointer) : ofHtml(answer, items);
    }

    private static ListPage ofHtml(Document answer, Locator selector) {
        String text = Json.text(answer);
        if (LOOKS_LIKE_JSON.matcher(text).lookingAt()) {
            throw new Unreadable(
                    "the recipe has CSS selectors, but the answer is JSON; it begins " + ShopText.quote(text));
        }
        HtmlPart page = HtmlPart.of(answer);
        List<Part> items = page.items(selector);
        if (items.size() > MAX_ITEMS) {
            throw new Unreadable("the page lists more than " + MAX_ITEMS + " entries");
        }
        return new ListPage(page, items);
    }

    private static ListPage ofJson(Document answer, Locator.Pointer pointer) {
        JsonPart page = JsonPart.of(answer);
        Optional<JsonPart> errors =
                page.at("/errors").or(() -> page.at("/error")).filter(JsonPart::isTrue);
        if (errors.isPresent()) {
            throw new Unreadable(
                    "the shop reports errors: " + ShopText.quote(errors.get().text()));
        }
        // Some servers write an empty list as null.
        JsonPart list = page.at(pointer.path())
                .filter(found -> found.isList() || (found.isNull() && !page.isNull()))
                .orElseThrow(() -> new Unreadable("the recipe's items, " + pointer
                        + ", is not a list in the answer, which begins " + ShopText.quote(page.text())));
        return new ListPage(page, List.copyOf(list.members()));
    }
}
