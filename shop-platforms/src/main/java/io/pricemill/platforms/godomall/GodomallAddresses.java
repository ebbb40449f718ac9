package io.pricemill.platforms.godomall;

import io.pricemill.platforms.korean.Addresses;
import io.pricemill.platforms.links.Category;
import io.pricemill.platforms.links.Query;
import java.net.URI;
import java.util.Optional;

/** A product is a {@code goodsNo}, and a category a {@code cateCd}. Lists by brand only repeat the categories. */
final class GodomallAddresses implements Addresses {

    @Override
    public Optional<Product> product(URI link) {
        return Addresses.byParameter(link, "/goods/goods_view.php", "goodsNo");
    }

    @Override
    public Optional<Category> category(URI link) {
        return Query.value(link, "cateCd")
                .filter(code -> link.getRawPath().endsWith("/goods/goods_list.php"))
                .map(code -> new Category(code, Query.keeping(link, "cateCd"::equals), true));
    }
}
