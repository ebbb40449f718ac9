package io.pricemill.publisher.site;

import io.pricemill.model.offers.Product;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Public format: a product in a shard. */
record PublishedProduct(String id, String title, @Nullable String brand, List<PublishedOffer> offers) {

    static PublishedProduct of(Product product) {
        List<PublishedOffer> offers =
                product.offers().stream().map(PublishedOffer::of).toList();
        return new PublishedProduct(
                product.id(), product.title(), product.brand().orElse(null), offers);
    }

    PublishedProduct withOffersBetween(int from, int to) {
        return new PublishedProduct(id, title, brand, offers.subList(from, to));
    }
}
