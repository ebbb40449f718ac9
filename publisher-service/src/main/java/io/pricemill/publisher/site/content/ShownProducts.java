package io.pricemill.publisher.site.content;

import static java.util.Objects.requireNonNull;

import io.pricemill.kit.catalogue.ProductPoint;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.OfferName;
import io.pricemill.publisher.images.ImageAddresses;
import io.pricemill.publisher.site.history.GivenPoints;
import io.pricemill.publisher.site.history.Histories;
import io.pricemill.publisher.site.history.ProductHistory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Joins products to their histories and stored images, one batch at a time. */
public final class ShownProducts implements Iterator<ShownProduct> {

    private final Batching<Product> batches;
    private final Function<List<Product>, Map<Long, ProductHistory>> histories;
    private final ImageAddresses images;
    private Iterator<ShownProduct> ready = Collections.emptyIterator();

    /** Products come in id order. */
    public ShownProducts(Iterator<Product> products, Histories histories, ImageAddresses images) {
        this(new Batching<>(products), histories::of, images);
    }

    /** Products and points both come in the order of product ids. */
    public ShownProducts(Iterator<Product> products, Iterator<ProductPoint> points, ImageAddresses images) {
        this(new Batching<>(products), new GivenPoints(points)::of, images);
    }

    private ShownProducts(
            Batching<Product> batches,
            Function<List<Product>, Map<Long, ProductHistory>> histories,
            ImageAddresses images) {
        this.batches = batches;
        this.histories = histories;
        this.images = images;
    }

    @Override
    public boolean hasNext() {
        return ready.hasNext() || batches.hasNext();
    }

    @Override
    public ShownProduct next() {
        if (!ready.hasNext()) {
            ready = join(batches.next()).iterator();
        }
        return ready.next();
    }

    private List<ShownProduct> join(List<Product> batch) {
        List<OfferName> offers = new ArrayList<>();
        batch.forEach(product -> product.offers().forEach(offer -> offers.add(offer.name())));
        Map<OfferName, String> stored = images.of(offers);
        Map<Long, ProductHistory> past = histories.apply(batch);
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
