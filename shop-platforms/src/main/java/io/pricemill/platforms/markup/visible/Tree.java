package io.pricemill.platforms.markup.visible;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Walks from an element towards the root. */
final class Tree {
    private static final Set<String> HEADINGS = Set.of("h1", "h2", "h3", "h4", "h5", "h6");

    private Tree() {}

    /** The element itself, then its parents. */
    static Stream<Element> ancestors(Element element) {
        return Stream.iterate(element, Objects::nonNull, Element::parent);
    }

    static Optional<Element> heading(Element element) {
        return ancestors(element)
                .limit(4)
                .filter(each -> HEADINGS.contains(each.normalName()))
                .findFirst();
    }
}
