package io.pricemill.platforms.links;

import java.net.URI;
import java.util.List;
import java.util.Optional;

/** Tells a {@link CategoryWalk} what the links of one kind of shop lead to. */
public interface LinkRules {

    /** Rules for a shop of any make: they go by product cards and the usual shapes of addresses. */
    static LinkRules general() {
        return new GeneralRules();
    }

    /** The products that a page links to, each by its one address. */
    List<URI> products(ListPage page);

    /** The category that a link leads to, whichever page, order or filter of it the link names. */
    Optional<Category> category(Link link);

    /** The address of a category's later page, where the platform fixes it. It is used if a page has no pager. */
    default Optional<URI> page(URI category, int number) {
        return Optional.empty();
    }

    /** Whether the page says that its list has run out, whatever else it links to. */
    default boolean isPastTheEnd(ListPage page) {
        return false;
    }

    /** Whether a page that might have been a category has turned out to be a product's own. */
    default boolean isProductPage(ListPage page) {
        return false;
    }
}
