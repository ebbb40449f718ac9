package io.pricemill.publisher.site.content;

import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.offers.Size;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.trends.OfferHistory;
import io.pricemill.publisher.site.history.ProductHistory;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A product with all that the site shows of it.
 *
 * @param storedImage absolute, or relative to the site's root
 */
public record ShownProduct(
        Product product, ProductHistory history, @Nullable String storedImage) {

    /** With the histories of its offers, and of those that have left the catalogue. */
    public ShownProduct(Product product, Map<OfferName, OfferHistory> histories, @Nullable String storedImage) {
        this(product, new ProductHistory.Points(histories), storedImage);
    }

    /** Not for a history that was taken from an earlier build, which has no points. */
    public Map<OfferName, OfferHistory> histories() {
        if (history instanceof ProductHistory.Points points) {
            return points.byOffer();
        }
        throw new IllegalStateException("The history of product " + product.id() + " is rendered already");
    }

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
