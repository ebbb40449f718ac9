package io.pricemill.platforms.korean;

import io.pricemill.platforms.links.Category;
import io.pricemill.platforms.links.Link;
import io.pricemill.platforms.links.LinkRules;
import io.pricemill.platforms.links.ListPage;
import io.pricemill.platforms.links.Query;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One run's link rules. A product keeps the first address met for its id, so it costs one request. */
final class BuilderLinks implements LinkRules {
    private final Addresses addresses;
    private final Map<String, URI> firstAddresses = new HashMap<>();

    BuilderLinks(Addresses addresses) {
        this.addresses = addresses;
    }

    Optional<URI> product(URI link) {
        return addresses.product(link).map(found -> firstAddresses.computeIfAbsent(found.id(), id -> found.address()));
    }

    @Override
    public List<URI> products(ListPage page) {
        return page.links().stream()
                .flatMap(link -> product(link.address()).stream())
                .distinct()
                .toList();
    }

    @Override
    public Optional<Category> category(Link link) {
        return addresses.product(link.address()).isPresent() ? Optional.empty() : addresses.category(link.address());
    }

    @Override
    public Optional<URI> page(URI category, int number) {
        return Optional.of(Query.adding(category, "page", number));
    }

    // Such a page still links to recommended products. An empty side list may carry the mark too, beside real cards.
    @Override
    public boolean isPastTheEnd(ListPage page) {
        return page.html().selectFirst(".goods_no_data") != null
                && page.html().selectFirst(".goods_list_cont .item_cont") == null;
    }
}
