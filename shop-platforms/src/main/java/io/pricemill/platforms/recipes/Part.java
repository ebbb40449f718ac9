package io.pricemill.platforms.recipes;

import io.pricemill.model.recipes.Locator;
import java.util.List;

/** A page, an item or a value within one, whether HTML or JSON. */
sealed interface Part permits HtmlPart, JsonPart {

    /** The values at a place within this part. */
    List<Part> values(Locator at);

    /** The members of the list at a place within this part. */
    List<Part> items(Locator at);

    String text();

    /** Its text as an amount is to be read from it. */
    default String priceText() {
        return text();
    }

    /** Its text as the amount before a discount is to be read from it. */
    default String listPriceText() {
        return text();
    }

    /** Whether it is written for programs, so that a dot in a number marks the decimals. */
    boolean isData();

    /** Whether it answers yes to a test such as "is it sold out?". */
    default boolean isTrue() {
        return !StockWords.isNo(text());
    }

    /** The address that its links are relative to. */
    String base();
}
