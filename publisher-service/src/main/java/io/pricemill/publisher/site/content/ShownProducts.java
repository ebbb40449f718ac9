package io.pricemill.publisher.site.content;

import static java.util.Objects.requireNonNull;

import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.OfferName;
import io.pricemill.publisher.images.ImageAddresses;
import io.pricemill.publisher.site.history.Histories;
import io.pricemill.publisher.site.history.ProductHistory;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Joins products to their histories and stored images, one batch at a time. */
public final class ShownProducts implements Iterator<List<ShownProduct>> {

    private static final int BATCH = 500;

    private final Iterator<Product> products;
    private final Histories histories;
    private final ImageAddresses images;

    /** Products come in id order. */
    public ShownProducts(Iterator<Product> products, Histories histories, ImageAddresses images) {
        this.products = products;
        this.histories = histories;
        this.images = images;
    }

    @Override
    public boolean hasNext() {
        return products.hasNext();
    }

    @Override
    public List<ShownProduct> next() {
        List<Product> batch = new ArrayList<>(BATCH);
        do {
            batch.add(products.next());
        } while (batch.size() < BATCH && products.hasNext());

        List<OfferName> offers = new ArrayList<>();
        batch.forEach(product -> product.offers().forEach(offer -> offers.add(offer.name())));
        Map<OfferName, String> stored = images.of(offers);
        Map<Long, ProductHistory> past = histories.of(batch);
        return batch.stream()
                .map(product -> new ShownProduct(
                        product, requireNonNull(past.get(Long.parseLong(product.id()))), firstImage(product, stored)))
                .toList();
    }

    private static @Nullable String firstImage(Product product, Map<OfferName, String> stored) {
        for (ShopOffer offer : product.offers()) {
            String image = stored.get(offer.name());
            if (image != null) {
                return image;
            }
        }
        return null;
    }
}
