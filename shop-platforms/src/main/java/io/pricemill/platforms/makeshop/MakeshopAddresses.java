package io.pricemill.platforms.makeshop;

import io.pricemill.platforms.korean.Addresses;
import io.pricemill.platforms.links.Category;
import io.pricemill.platforms.links.Query;
import java.net.URI;
import java.util.Optional;
import java.util.Set;

/** A product is a {@code branduid}; a category is up to three codes and the type of its listing. */
final class MakeshopAddresses implements Addresses {
    private static final Set<String> CATEGORY_PARAMETERS = Set.of("type", "xcode", "mcode", "scode");

    @Override
    public Optional<Product> product(URI link) {
        return Addresses.byParameter(link, "/shop/shopdetail.html", "branduid");
    }

    @Override
    public Optional<Category> category(URI link) {
        return Query.value(link, "xcode")
                .filter(code -> link.getRawPath().endsWith("/shop/shopbrand.html"))
                .map(code -> Category.at(Query.keeping(link, CATEGORY_PARAMETERS::contains)));
    }
}
