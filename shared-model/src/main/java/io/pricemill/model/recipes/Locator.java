package io.pricemill.model.recipes;

import org.jspecify.annotations.Nullable;

/** A place in a page or in one of its items. Its text is the one that the operator writes. */
public sealed interface Locator {

    /**
     * A place in HTML.
     *
     * @param selector empty for the item itself
     * @param attribute null for the element's text
     */
    record Css(String selector, @Nullable String attribute) implements Locator {
        @Override
        public String toString() {
            return attribute == null ? selector : selector + "@" + attribute;
        }
    }

    /** A place in JSON, as in RFC 6901, except that {@code /} alone is the whole value. */
    record Pointer(String path) implements Locator {
        @Override
        public String toString() {
            return path;
        }
    }
}
