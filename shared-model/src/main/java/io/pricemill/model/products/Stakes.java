package io.pricemill.model.products;

import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import java.time.Instant;
import java.util.stream.Stream;

/** What hangs on a doubt between two products. It ranks the review queue, wherever that is shown. */
public record Stakes(Doubt doubt, Product one, Product other, Instant now) {
    /** A comparison is of some use even where the prices are equal today. */
    private static final double LEAST_SAVING = 0.1;

    public static double value(double likelihood, long shopsGained, double saving) {
        return likelihood * (1 + shopsGained) * (LEAST_SAVING + saving);
    }

    public double value() {
        return value(likelihood(), shopsGained(), saving());
    }

    public double likelihood() {
        return 1 / (1 + Math.exp(-doubt.score()));
    }

    public long shopsGained() {
        long shops = Stream.concat(one.offers().stream(), other.offers().stream())
                .map(ShopOffer::shop)
                .distinct()
                .count();
        return shops - Math.max(one.shops(), other.shops());
    }

    public double saving() {
        return one.cheapest(now)
                .flatMap(first -> other.cheapest(now).map(second -> saving(first.offer(), second.offer())))
                .orElse(0.0);
    }

    private static double saving(Offer one, Offer other) {
        if (one.currency() == null || !one.currency().equals(other.currency())) {
            return 0;
        }
        double lower = one.price().min(other.price()).doubleValue();
        return 1 - lower / one.price().max(other.price()).doubleValue();
    }
}
