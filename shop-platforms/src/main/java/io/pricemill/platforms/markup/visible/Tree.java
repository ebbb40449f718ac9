package io.pricemill.platforms.markup.visible;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Walks from an element towards the root. */
final class Tree {
    private static final int HEADING_LEVELS = 4;

    private Tree() {}

    /** The element itself, then its parents. */
    static Stream<Element> ancestors(Element element) {
        return Stream.iterate(element, Objects::nonNull, Element::parent);
    }

    static Optional<Element> heading(Element element) {
        Element each = element;
        for (int level = 0; each != null && level < HEADING_LEVELS; level++) {
            if (isHeading(each.normalName())) {
                return Optional.of(each);
            }
            each = each.parent();
        }
        return Optional.empty();
    }

    /** Whether {@code box} is the element, or at most so many levels above it. */
    static boolean holds(Element box, Element element, int levels) {
        Element each = element;
        for (int level = 0; each != null && level <= levels; level++) {
            if (each.equals(box)) {
                return true;
            }
            each = each.parent();
        }
        return false;
    }

    static boolean holds(Element box, Element element) {
        return holds(box, element, Integer.MAX_VALUE);
    }

    private static boolean isHeading(String tag) {
        return tag.length() == 2 && tag.charAt(0) == 'h' && tag.charAt(1) >= '1' && tag.charAt(1) <= '6';
    }
}
