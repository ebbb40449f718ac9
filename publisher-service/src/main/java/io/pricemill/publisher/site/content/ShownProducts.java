package io.pricemill.publisher.site.content;

import io.pricemill.kit.catalogue.ProductPoint;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.trends.OfferHistory;
import io.pricemill.publisher.images.ImageAddresses;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins products to their histories and stored images, holding one batch at a time. */
public final class ShownProducts implements Iterator<ShownProduct> {
    private static final int BATCH = 1_000;

    private final Iterator<Product> products;
    private final Iterator<ProductPoint> points;
    private final ImageAddresses images;
    private final Queue<ShownProduct> ready = new ArrayDeque<>();
    private @Nullable ProductPoint pending;

    /** Products and points both come in the order of product ids. */
    public ShownProducts(Iterator<Product> products, Iterator<ProductPoint> points, ImageAddresses images) {
        this.products = products;
        this.points = points;
        this.images = images;
        pending = points.hasNext() ? points.next() : null;
    }

    @Override
    public boolean hasNext() {
        return !ready.isEmpty() || products.hasNext();
    }

    @Override
    public ShownProduct next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        if (ready.isEmpty()) {
            readBatch();
        }
        return ready.remove();
    }

    private void readBatch() {
        List<Product> batch = new ArrayList<>();
        while (batch.size() < BATCH && products.hasNext()) {
            batch.add(products.next());
        }
        Map<OfferName, String> stored =
                images.of(batch.stream().flatMap(ShownProducts::offerNames).toList());
        for (Product product : batch) {
            Optional<String> image = offerNames(product)
                    .map(stored::get)
                    .filter(Objects::nonNull)
                    .findFirst();
            ready.add(new ShownProduct(product, historiesOf(Long.parseLong(product.id())), image.orElse(null)));
        }
    }

    /** Passes over the points of products that no longer have an offer. */
    private Map<OfferName, OfferHistory> historiesOf(long product) {
        Map<OfferName, List<PricePoint>> byOffer = new LinkedHashMap<>();
        while (pending != null && pending.product() <= product) {
            PricePoint point = pending.point();
            if (pending.product() == product) {
                byOffer.computeIfAbsent(new OfferName(point.shop(), point.id()), first -> new ArrayList<>())
                        .add(point);
            }
            pending = points.hasNext() ? points.next() : null;
        }
        Map<OfferName, OfferHistory> histories = new LinkedHashMap<>();
        byOffer.forEach((name, steps) -> histories.put(name, new OfferHistory(steps)));
        return histories;
    }

    private static Stream<OfferName> offerNames(Product product) {
        return product.offers().stream().map(ShopOffer::name);
    }
}
