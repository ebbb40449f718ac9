package io.pricemill.platforms.sitemap;

import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Picks an index's product sitemaps by name, which saves a request for every article and category. */
final class ProductSitemaps {
    private static final Pattern PRODUCTS = Pattern.compile("(?<![a-z])products?(?![a-z])");
    private static final Pattern ABOUT_PRODUCTS = Pattern.compile("taxonom|products?[-_/.]"
            + "(cats?|category|categories|collections?|tags?|brands?|attributes?|images?|videos?|reviews?|shipping)"
            + "(?![a-z])");

    private ProductSitemaps() {}

    /** The children that are plainly named as product sitemaps, or all of them if none is. */
    static List<URI> among(List<URI> children) {
        List<URI> named = children.stream().filter(ProductSitemaps::isNamed).toList();
        return named.isEmpty() ? children : named;
    }

    static boolean isNamed(URI sitemap) {
        String name = WebAddress.pathAndQuery(sitemap).toLowerCase(Locale.ROOT);
        return PRODUCTS.matcher(name).find() && !ABOUT_PRODUCTS.matcher(name).find();
    }
}
