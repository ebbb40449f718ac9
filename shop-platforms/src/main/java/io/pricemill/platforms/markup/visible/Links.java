package io.pricemill.platforms.markup.visible;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Finds the links that lead to other pages. */
final class Links {
    private static final Pattern NO_PAGE = Pattern.compile(
            "(?i)^(?:$|#|javascript:|mailto:|tel:)|\\.(?:jpe?g|png|webp|gif|pdf)(?:$|\\?)|add.?to.?(?:cart|basket)");

    private final Predicate<String> leadsHere;
    /** The same link is asked about for every amount near it. */
    private final Map<String, Boolean> away = new HashMap<>();

    Links(Predicate<String> leadsHere) {
        this.leadsHere = leadsHere;
    }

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
        return away.computeIfAbsent(
                element.attr("href").strip(), target -> !NO_PAGE.matcher(target).find() && !leadsHere.test(target));
    }
}
