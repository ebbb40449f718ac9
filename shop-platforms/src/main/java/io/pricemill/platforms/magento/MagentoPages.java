package io.pricemill.platforms.magento;

import io.pricemill.platforms.Listing;
import io.pricemill.platforms.crawling.Signs;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.sitemap.Sitemaps;
import io.pricemill.platforms.storefront.ProductPage;
import io.pricemill.platforms.storefront.ScriptJson;
import io.pricemill.platforms.storefront.Storefront;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads a shop whose GraphQL is closed. Its offers have other ids than GraphQL's, so it is a platform of its own, and a
 * shop keeps the one that it began with.
 */
public final class MagentoPages extends Storefront {
    static final String NAME = "magento-pages";
    static final Signs SIGNS = Signs.anyOf("x-magento-init", "data-mage-init", "Magento_Theme", "catalog-product-view");

    private static final Pattern OPTIONS =
            Pattern.compile("\"(?:spConfig|jsonConfig)\"\\s*:\\s*|initConfigurableOptions\\(\\s*'\\d+',\\s*(?=\\{\")");
    private static final Pattern PRODUCT_ID = Pattern.compile("\\d{1,20}");

    public MagentoPages() {
        super(
                NAME,
                SIGNS,
                new Sitemaps(List.of("/media/sitemap.xml", "/pub/sitemap.xml"), Optional::of),
                "body.catalog-category-view, body.cms-page-view, body.cms-index-index");
    }

    @Override
    protected Optional<Listing> fromState(ProductPage page) {
        String id = page.attribute("#product_addtocart_form input[name=product]", "value");
        if (id == null || !PRODUCT_ID.matcher(id).matches()) {
            return Optional.empty();
        }
        EmbeddedPrices state = new EmbeddedPrices(id, page);
        // Suggested products have options and price boxes too, under their own ids.
        return ScriptJson.after(OPTIONS, page.html())
                .filter(options -> id.equals(ShopText.id(options.path("productId"))))
                .filter(options -> !options.path("optionPrices").isEmpty())
                .findFirst()
                .map(state::variants)
                .or(state::priceBox);
    }
}
