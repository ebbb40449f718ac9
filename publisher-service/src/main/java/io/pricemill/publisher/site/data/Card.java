package io.pricemill.publisher.site.data;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Product;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Public format: what a list shows of a product. */
record Card(
        String id,
        String title,
        @Nullable String brand,
        @Nullable String size,
        @Nullable String image,
        List<CardOffer> offers) {

    record CardOffer(
            String shop,
            String price,
            @Nullable String currency,
            Availability availability,
            @Nullable Instant seenAt,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean unconfirmed) {}

    static Card of(ShownProduct shown, Edition edition) {
        Product product = shown.product();
        List<CardOffer> offers = product.offers().stream()
                .map(held -> new CardOffer(
                        held.shop(),
                        held.offer().price().toPlainString(),
                        held.offer().currency(),
                        held.offer().availability(),
                        edition.earlierSighting(held).orElse(null),
                        held.unconfirmed()))
                .toList();
        return new Card(
                product.id(),
                product.title(),
                product.brand().orElse(null),
                shown.sizeLabel(),
                shown.image().orElse(null),
                offers);
    }
}
