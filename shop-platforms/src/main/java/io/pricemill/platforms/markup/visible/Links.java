package io.pricemill.platforms.markup.visible;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Finds the links that lead to other pages. */
record Links(Predicate<String> leadsHere) {
    private static final Pattern NO_PAGE = Pattern.compile(
            "(?i)^(?:$|#|javascript:|mailto:|tel:)|\\.(?:jpe?g|png|webp|gif|pdf)(?:$|\\?)|add.?to.?(?:cart|basket)");

    Optional<Element> around(Element element) {
        return Tree.ancestors(element).filter(this::leadsAway).findFirst();
    }

    Optional<String> firstIn(Element element) {
        return element.stream().filter(this::leadsAway).findFirst().map(link -> link.attr("href"));
    }

    boolean leadsAway(Element element) {
        if (!element.nameIs("a")) {
            return false;
        }
        String target = element.attr("href").strip();
        return !NO_PAGE.matcher(target).find() && !leadsHere.test(target);
    }
}
