package io.pricemill.platforms.links;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Finds product cards: small blocks that hold a link and something that looks like a price. */
final class Cards {
    private static final String CURRENCY =
            "(?:\\p{Sc}|원|円|元|zł|Kč|руб|\\b(?:kr|lei|Ft|Rs|Rp|RM|USD|EUR|GBP|CHF|KRW|JPY|CAD|AUD|SEK|NOK|DKK|PLN)\\b)";
    private static final Pattern PRICED = Pattern.compile(CURRENCY + "\\.?\\h?\\d|\\d\\h?" + CURRENCY);
    private static final Pattern PRICE_CLASS = Pattern.compile("(?i)price|preis|prix|precio|prezzo");
    private static final Pattern PRODUCT_CLASS = Pattern.compile(
            "(?i)(?:^|\\s)(?:product|goods|prd)(?:[-_]{0,2}(?:card|item|tile|box|miniature|link))?(?:\\s|$)");
    private static final int MAX_LEVELS = 6;
    private static final int MAX_TARGETS = 4;
    private static final int MAX_TEXT_LENGTH = 800;

    private Cards() {}

    /** Of the given links, the anchor that each card on the page is about. */
    static Set<Element> anchors(ListPage page, List<Link> candidates) {
        IdentityHashMap<Element, Link> links = new IdentityHashMap<>();
        candidates.forEach(link -> links.put(link.element(), link));
        Set<Element> climbed = Collections.newSetFromMap(new IdentityHashMap<>());
        Set<Element> anchors = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Element element : page.html().body().getAllElements()) {
            if (marksCard(element)) {
                around(element, links, climbed).ifPresent(link -> anchors.add(link.element()));
            }
        }
        return anchors;
    }

    private static boolean marksCard(Element element) {
        String classes = element.className();
        return PRICED.matcher(element.ownText()).find()
                || (PRICE_CLASS.matcher(classes).find()
                        && element.text().chars().anyMatch(Character::isDigit))
                || (PRODUCT_CLASS.matcher(classes).find() && element.selectFirst("img") != null);
    }

    private static Optional<Link> around(Element mark, Map<Element, Link> links, Set<Element> climbed) {
        Element block = mark;
        for (int level = 0; level <= MAX_LEVELS && block != null && climbed.add(block); level++) {
            if (block.is("body, main")) {
                break;
            }
            List<Link> inside = block.select("a[href]").stream()
                    .map(links::get)
                    .filter(Objects::nonNull)
                    .toList();
            if (!inside.isEmpty()) {
                return isSmall(block, inside) ? Optional.of(main(inside)) : Optional.empty();
            }
            block = block.parent();
        }
        return Optional.empty();
    }

    private static boolean isSmall(Element block, List<Link> inside) {
        long targets = inside.stream()
                .map(link -> AddressShapes.product(link.address()))
                .distinct()
                .count();
        return targets <= MAX_TARGETS && block.text().length() <= MAX_TEXT_LENGTH;
    }

    // A card may link to its brand as well, but its picture and its heading lead to the product.
    private static Link main(List<Link> inside) {
        return inside.stream()
                .filter(link -> AddressShapes.isProduct(link.address()))
                .findFirst()
                .or(() -> inside.stream()
                        .filter(link -> link.element().is(":has(img, h2, h3, h4), h2 a, h3 a, h4 a"))
                        .findFirst())
                .orElse(inside.get(0));
    }
}
