package io.pricemill.platforms.cafe24;

import io.pricemill.platforms.korean.Addresses;
import io.pricemill.platforms.links.Category;
import io.pricemill.platforms.links.Query;
import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cafe24 has two spellings of each address: with a name in the path, and with a number in the query. */
final class Cafe24Addresses implements Addresses {
    private static final Pattern PRODUCT = Pattern.compile("(.*?/product/[^/]+/(\\d{1,20})(?:/|$)).*");
    private static final Pattern CATEGORY = Pattern.compile(".*/category/[^/]+/(\\d{1,20})/?");
    private static final Pattern LIST = Pattern.compile(".*/product/(?!search|detail|image_zoom)[\\w-]+\\.html");

    @Override
    public Optional<Product> product(URI link) {
        Matcher named = PRODUCT.matcher(link.getRawPath());
        if (named.matches()) {
            return Optional.of(new Product(named.group(2), URI.create(WebAddress.origin(link) + named.group(1))));
        }
        return Addresses.byParameter(link, "/product/detail.html", "product_no");
    }

    @Override
    public Optional<Category> category(URI link) {
        Matcher named = CATEGORY.matcher(link.getRawPath());
        if (named.matches()) {
            return Optional.of(new Category(named.group(1), Query.keeping(link, name -> false), true));
        }
        return Query.value(link, "cate_no")
                .filter(number -> LIST.matcher(link.getRawPath()).matches())
                .filter(number -> Query.value(link, "product_no").isEmpty())
                .map(number -> new Category(number, Query.keeping(link, "cate_no"::equals), true));
    }
}
