package io.pricemill.publisher.site.content;

import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.Size;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.trends.OfferHistory;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A product with all that the site shows of it.
 *
 * @param histories of its offers, and of those that have left the catalogue
 * @param storedImage absolute, or relative to the site's root
 */
public record ShownProduct(
        Product product,
        Map<OfferName, OfferHistory> histories,
        @Nullable String storedImage) {

    public long id() {
        return Long.parseLong(product.id());
    }

    public Optional<String> image() {
        return Optional.ofNullable(storedImage)
                .or(() -> product.offers().stream()
                        .flatMap(each -> WebLinks.safe(each.offer().image()).stream())
                        .findFirst());
    }

    public @Nullable String sizeLabel() {
        return product.size().map(Size::label).orElse(null);
    }
}
