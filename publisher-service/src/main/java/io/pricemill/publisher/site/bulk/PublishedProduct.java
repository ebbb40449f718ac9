package io.pricemill.publisher.site.bulk;

import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Public format: a product in a shard. */
record PublishedProduct(
        String id,
        String title,
        @Nullable String brand,
        @Nullable String size,
        @Nullable String family,
        List<PublishedOffer> offers) {

    static PublishedProduct of(Product product) {
        List<PublishedOffer> offers = product.offers().stream()
                .map(offer -> PublishedOffer.of(offer, product))
                .toList();
        return new PublishedProduct(
                product.id(),
                product.title(),
                product.brand().orElse(null),
                product.size().map(Size::label).orElse(null),
                product.family().orElse(null),
                offers);
    }

    PublishedProduct withOffersBetween(int from, int to) {
        return new PublishedProduct(id, title, brand, size, family, offers.subList(from, to));
    }
}
