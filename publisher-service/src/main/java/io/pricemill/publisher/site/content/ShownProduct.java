package io.pricemill.publisher.site.content;

import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.offers.Size;
import io.pricemill.publisher.site.history.ProductHistory;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A product with all that the site shows of it.
 *
 * @param storedImage absolute, or relative to the site's root
 */
public record ShownProduct(
        Product product, ProductHistory history, @Nullable String storedImage) {

    public long id() {
        return Long.parseLong(product.id());
    }

    public Optional<String> image() {
        Optional<String> image = Optional.ofNullable(storedImage);
        for (ShopOffer each : product.offers()) {
            image = image.isPresent() ? image : WebLinks.safe(each.offer().image());
        }
        return image;
    }

    public @Nullable String sizeLabel() {
        return product.size().map(Size::label).orElse(null);
    }
}
