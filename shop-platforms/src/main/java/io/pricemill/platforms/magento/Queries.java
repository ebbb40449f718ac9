package io.pricemill.platforms.magento;

import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** The GraphQL queries, as addresses for GET. They use only fields that every version since 2.3.4 has. */
final class Queries {
    static final int PAGE_SIZE = 100;
    private static final String PATH = "/graphql";

    private static final int CATEGORY_DEPTH = 6;
    private static final String ITEM = "sku name stock_status image{url}"
            + "price_range{minimum_price{final_price{value currency}regular_price{value}}}";
    private static final String RESULT = "total_count page_info{total_pages}items{" + ITEM + "url_key url_suffix "
            + "...on ConfigurableProduct{variants{attributes{label}product{" + ITEM + "}}}}";

    private Queries() {}

    /** One page of a category's products, or of all the shop's. */
    static URI products(ShopAddress shop, @Nullable Integer category, int page) {
        String filter = category == null ? "" : "category_id:{eq:\"" + category + "\"}";
        String arguments = "filter:{" + filter + "},pageSize:" + PAGE_SIZE + ",currentPage:" + page;
        return address(shop, "{products(" + arguments + "){" + RESULT + "}}");
    }

    static URI categories(ShopAddress shop) {
        return address(
                shop, "{categoryList{id" + " children{id".repeat(CATEGORY_DEPTH) + "}".repeat(CATEGORY_DEPTH) + "}}");
    }

    private static URI address(ShopAddress shop, String query) {
        return shop.inShop(PATH + "?query=" + WebAddress.encode(query));
    }
}
