package io.pricemill.platforms.markup.visible;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Walks from an element towards the root. */
final class Tree {
    private static final Set<String> HEADINGS = Set.of("h1", "h2", "h3", "h4", "h5", "h6");
    private static final int HEADING_LEVELS = 4;

    private Tree() {}

    /** The element itself, then its parents. */
    static Stream<Element> ancestors(Element element) {
        return Stream.iterate(element, Objects::nonNull, Element::parent);
    }

    static Optional<Element> heading(Element element) {
        Element each = element;
        for (int level = 0; each != null && level < HEADING_LEVELS; level++) {
            if (HEADINGS.contains(each.normalName())) {
                return Optional.of(each);
            }
            each = each.parent();
        }
        return Optional.empty();
    }
}
