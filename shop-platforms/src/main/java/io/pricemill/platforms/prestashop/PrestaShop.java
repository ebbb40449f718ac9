package io.pricemill.platforms.prestashop;

import io.pricemill.platforms.Listing;
import io.pricemill.platforms.crawling.Signs;
import io.pricemill.platforms.reading.Json;
import io.pricemill.platforms.sitemap.Sitemaps;
import io.pricemill.platforms.storefront.ProductPage;
import io.pricemill.platforms.storefront.Storefront;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the {@code data-product} of a page, which prices the default combination only. */
public final class PrestaShop extends Storefront {
    // Shops rewrite their product addresses freely, so it is the other kinds of page that are known by theirs.
    private static final Pattern NO_PRODUCT =
            Pattern.compile("(/[a-z]{2})?(/?|/\\d+[-_][^/.]+/?|/(content|module|brand|manufacturer|supplier)/[^.]*)");

    public PrestaShop() {
        super(
                "prestashop",
                Signs.anyOf("var prestashop =", "var prestashop=", "content=\"PrestaShop\""),
                new Sitemaps(List.of("/1_index_sitemap.xml"), PrestaShop::productAddress),
                "body#index, body#category, body#cms, body#manufacturer, body#supplier, body#search");
    }

    private static Optional<URI> productAddress(URI page) {
        boolean other = page.getRawQuery() == null
                && NO_PRODUCT.matcher(page.getRawPath()).matches();
        return other ? Optional.empty() : Optional.of(page);
    }

    @Override
    protected Optional<Listing> fromState(ProductPage page) {
        String state = page.html().select("#product-details").attr("data-product");
        if (state.isBlank() || page.marksUpVariants()) {
            return Optional.empty();
        }
        return Optional.of(Json.tree(state))
                .filter(product -> product.has("price_amount"))
                .map(product -> new ProductState(product, page).listing());
    }
}
