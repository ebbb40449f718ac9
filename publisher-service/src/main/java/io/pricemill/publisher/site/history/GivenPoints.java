package io.pricemill.publisher.site.history;

import io.pricemill.kit.catalogue.ProductPoint;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.Product;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.trends.OfferHistory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each product its history from a caller's own points, which come in the order of product ids. */
public final class GivenPoints {
    private final Iterator<ProductPoint> points;
    private @Nullable ProductPoint pending;

    public GivenPoints(Iterator<ProductPoint> points) {
        this.points = points;
        pending = points.hasNext() ? points.next() : null;
    }

    /** By product id. Ask in id order. */
    public Map<Long, ProductHistory> of(List<Product> products) {
        Map<Long, ProductHistory> histories = new HashMap<>();
        for (Product product : products) {
            long id = Long.parseLong(product.id());
            histories.put(id, new ProductHistory.Points(historiesOf(id)));
        }
        return histories;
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
}
