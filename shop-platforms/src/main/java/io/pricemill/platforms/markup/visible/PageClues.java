package io.pricemill.platforms.markup.visible;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a page before looking at it.
 *
 * @param names what its metadata calls it
 * @param leadsHere whether a link leads to the page itself
 * @param currency settles how amounts are written
 */
public record PageClues(
        List<String> names,
        Kind kind,
        Predicate<String> leadsHere,
        @Nullable String currency) {

    /** What the page declares itself to be. */
    public enum Kind {
        PRODUCT,
        /** An article, a list or a home page. */
        OTHER,
        UNDECLARED
    }
}
