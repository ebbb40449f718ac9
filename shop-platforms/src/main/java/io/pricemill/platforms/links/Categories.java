package io.pricemill.platforms.links;

import java.net.URI;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Picks the categories out of a page's links. */
final class Categories {

    private Categories() {}

    /** Each category once, the certain ones first. */
    static List<Category> on(ListPage page, LinkRules rules) {
        Set<URI> products = Set.copyOf(rules.products(page));
        Map<String, Category> categories = new LinkedHashMap<>();
        page.links().stream()
                .filter(link -> !products.contains(AddressShapes.product(link.address())))
                .flatMap(link ->
                        rules.category(link).filter(found -> found.certain() || !Pager.turnsPage(link)).stream())
                .forEach(category -> categories.putIfAbsent(category.key(), category));
        return categories.values().stream()
                .sorted(Comparator.comparing(category -> !category.certain()))
                .toList();
    }
}
