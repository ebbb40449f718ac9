package io.pricemill.model.recipes;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shop's list pages.
 *
 * @param addresses whole or relative to the shop's; each may hold {@link #PAGE} or {@link #OFFSET}
 * @param first the placeholder's value on the first page
 * @param step what each further page adds to it; null to add the number of items that the page before had
 * @param next the link to the next page, where the addresses have no placeholder
 * @param items the listings on a page
 * @param link an item's link to its product page, which is then visited; null to read the items themselves
 */
public record RecipeList(
        List<String> addresses,
        int first,
        @Nullable Integer step,
        @Nullable Locator next,
        Locator items,
        @Nullable Locator link) {

    public static final String PAGE = "{page}";
    public static final String OFFSET = "{offset}";

    public static boolean isNumbered(String address) {
        return address.contains(PAGE) || address.contains(OFFSET);
    }

    public static String numbered(String address, long number) {
        return address.replace(PAGE, Long.toString(number)).replace(OFFSET, Long.toString(number));
    }
}
