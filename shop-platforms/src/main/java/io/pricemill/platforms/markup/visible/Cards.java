package io.pricemill.platforms.markup.visible;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;

/** Finds the tiles of a product list or a strip of suggestions by their form: a price and a link, repeated. */
final class Cards {
    private static final int MAX_CARD_LEVELS = 8;
    private static final int MAX_LONE_CARD_LENGTH = 250;

    private Cards() {}

    /** {@code own} are the elements around the page's title, none of which is a card. */
    static Set<Element> around(List<Figure> figures, Set<Element> own, Links links) {
        Set<Element> cards = new HashSet<>();
        Map<List<String>, Element> lastByShape = new HashMap<>();
        for (Figure figure : figures) {
            Element element = figure.piece().element();
            Element twin =
                    lastByShape.put(Tree.ancestors(element).map(Cards::shape).toList(), element);
            if (twin != null) {
                cards.addAll(twins(element, twin, own, links));
            }
            loneCard(element, own, links).ifPresent(cards::add);
        }
        return cards;
    }

    /** Both are equally deep, so climbing in step ends at two siblings. */
    private static List<Element> twins(Element one, Element other, Set<Element> own, Links links) {
        Element left = one;
        Element right = other;
        while (left.parent() != null && right.parent() != null && !left.parent().equals(right.parent())) {
            left = left.parent();
            right = right.parent();
        }
        if (own.contains(left) || own.contains(right)) {
            return List.of();
        }
        Optional<String> leftLink = links.firstIn(left);
        Optional<String> rightLink = links.firstIn(right);
        if (leftLink.isEmpty() || rightLink.isEmpty() || leftLink.equals(rightLink)) {
            return List.of();
        }
        return List.of(left, right);
    }

    /** A price inside a link, or in a small box whose heading, or whose picture and name, link to another page. */
    private static Optional<Element> loneCard(Element price, Set<Element> own, Links links) {
        return Tree.ancestors(price)
                .limit(MAX_CARD_LEVELS)
                .takeWhile(box -> !own.contains(box) && box.text().length() <= MAX_LONE_CARD_LENGTH)
                .filter(box -> links.leadsAway(box) || presentsOtherPage(box, links))
                .findFirst();
    }

    private static boolean presentsOtherPage(Element box, Links links) {
        List<Element> away = box.stream().filter(links::leadsAway).toList();
        Set<String> pictured = away.stream()
                .filter(link -> link.selectFirst("img") != null)
                .map(link -> link.attr("href"))
                .collect(Collectors.toSet());
        return away.stream()
                .filter(Element::hasText)
                .anyMatch(link -> pictured.contains(link.attr("href"))
                        || Tree.heading(link).isPresent());
    }

    private static String shape(Element element) {
        String classes = element.className();
        int gap = classes.indexOf(' ');
        String name = (gap < 0 ? classes : classes.substring(0, gap)) + '#' + element.id();
        StringBuilder shape = new StringBuilder(element.normalName()).append('.');
        name.chars().filter(letter -> !Character.isDigit(letter)).forEach(shape::appendCodePoint);
        return shape.toString();
    }
}
