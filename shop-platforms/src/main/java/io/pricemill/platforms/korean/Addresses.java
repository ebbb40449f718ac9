package io.pricemill.platforms.korean;

import io.pricemill.platforms.links.Category;
import io.pricemill.platforms.links.Query;
import java.net.URI;
import java.util.Optional;

/** How a shop builder spells the addresses of products and categories. */
public interface Addresses {

    /** A product's id, and its address without what only says how the visitor came to it. */
    record Product(String id, URI address) {}

    Optional<Product> product(URI link);

    Optional<Category> category(URI link);

    /** For a page such as {@code view.php?no=12}, whose id is the number in one parameter. */
    static Optional<Product> byParameter(URI link, String pathEnd, String parameter) {
        return Query.value(link, parameter)
                .filter(id -> link.getRawPath().endsWith(pathEnd) && id.matches("\\d{1,20}"))
                .map(id -> new Product(id, Query.keeping(link, parameter::equals)));
    }
}
