package io.pricemill.publisher.site.data;

import io.pricemill.model.offers.Product;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.content.SitePlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Public format: all that the product page shows.
 *
 * @param page its prerendered page, relative to the site's root
 */
record ProductDetails(
        String id,
        String title,
        @Nullable String brand,
        @Nullable String size,
        @Nullable String image,
        @Nullable String page,
        List<String> otherSizes,
        List<OfferDetails> offers,
        List<HistoryDetails> history) {

    /** A page that lists more is of no use, and a family's files would grow with the square of its size. */
    private static final int MOST_OTHER_SIZES = 24;

    static ProductDetails of(ShownProduct shown, Edition edition, SitePlan plan) {
        Product product = shown.product();
        return new ProductDetails(
                product.id(),
                product.title(),
                product.brand().orElse(null),
                shown.sizeLabel(),
                shown.image().orElse(null),
                plan.pageOf(shown.id()).orElse(null),
                plan.otherSizes(shown)
                        .limit(MOST_OTHER_SIZES)
                        .map(String::valueOf)
                        .toList(),
                product.offers().stream()
                        .map(offer -> OfferDetails.of(offer, product, edition))
                        .toList(),
                shown.histories().values().stream().map(HistoryDetails::of).toList());
    }
}
