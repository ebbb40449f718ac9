package io.pricemill.platforms.links;

import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;

/** Link rules for a shop of unknown make. */
final class GeneralRules implements LinkRules {
    private static final Evaluator MENU =
            Selector.evaluatorOf("nav, [role=navigation], body > header, body > footer, #header, #footer");
    private static final Evaluator FILTERS = Selector.evaluatorOf(
            "[class~=(?i)(^|\\s)(facets?|filters?|filter-options|layered-nav|calendar)(\\s|$)]:not(body, html)");
    private static final Evaluator OTHER_EDITION = Selector.evaluatorOf("[hreflang], [rel~=(?i)nofollow]");

    @Override
    public List<URI> products(ListPage page) {
        URI own = AddressShapes.category(page.address());
        List<Link> candidates =
                page.links().stream().filter(link -> mayBeProduct(link, own)).toList();
        Set<Element> cards = Cards.anchors(page, candidates);
        return candidates.stream()
                .filter(link -> AddressShapes.isProduct(link.address()) || cards.contains(link.element()))
                .filter(link -> AddressShapes.isProduct(link.address()) || !isCategoryTile(link))
                .map(link -> AddressShapes.product(link.address()))
                .distinct()
                .toList();
    }

    @Override
    public Optional<Category> category(Link link) {
        URI address = link.address();
        if (AddressShapes.isProduct(address) || AddressShapes.isAside(address)) {
            return Optional.empty();
        }
        boolean certain = AddressShapes.isCategory(address);
        boolean narrows = link.element().is(OTHER_EDITION) || link.element().closest(FILTERS) != null;
        if (narrows && link.element().closest(MENU) == null) {
            return Optional.empty();
        }
        URI first = AddressShapes.category(address);
        return Optional.of(new Category(Query.key(first), first, certain));
    }

    @Override
    public boolean isProductPage(ListPage page) {
        return page.html().selectFirst("meta[property=og:type][content~=(?i)^(og:)?product(\\.item)?$]") != null
                || (products(page).isEmpty() && hasProductMarkup(page));
    }

    private static boolean hasProductMarkup(ListPage page) {
        return page.html().selectFirst("[itemtype$=/Product], script[type*=ld+json]:containsData(\"Product\")") != null;
    }

    private static boolean mayBeProduct(Link link, URI ownCategory) {
        URI address = link.address();
        if (AddressShapes.isProduct(address)) {
            return true;
        }
        boolean leadsHome = address.getRawPath().equals("/") && address.getRawQuery() == null;
        return !leadsHome
                && !Pager.turnsPage(link)
                && !AddressShapes.isAside(address)
                && !AddressShapes.category(address).equals(ownCategory)
                && link.element().closest(MENU) == null
                && link.element().closest(FILTERS) == null;
    }

    /** As in "Teas from $5". Deeper addresses below a category are often its products. */
    private static boolean isCategoryTile(Link link) {
        String path = link.address().getRawPath();
        return path.matches("(?i).*/(?:(?:product-)?categor(?:y|ies)|collections?|c)/[^/]+/?");
    }
}
