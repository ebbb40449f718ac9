package io.pricemill.matcher.grouping;

import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.Doubt;
import java.time.Instant;
import java.util.stream.Stream;

/**
 * What settling a doubt is worth.
 *
 * @param likelihood that the two are one product, from 0 to 1; it ranks well, but is not calibrated
 * @param shopsGained how many more shops the joined product would have than the larger of the two
 * @param saving the gap between the two lowest prices, as a share of the higher; 0 if they cannot be compared
 */
public record Worth(double likelihood, long shopsGained, double saving) {
    /** A comparison is of some use even where the prices are equal today. */
    private static final double LEAST_SAVING = 0.1;

    public static Worth of(Doubt doubt, Product one, Product other, Instant now) {
        long shops = Stream.concat(one.offers().stream(), other.offers().stream())
                .map(ShopOffer::shop)
                .distinct()
                .count();
        double saving = one.cheapest(now)
                .flatMap(first -> other.cheapest(now).map(second -> saving(first.offer(), second.offer())))
                .orElse(0.0);
        return new Worth(1 / (1 + Math.exp(-doubt.score())), shops - Math.max(one.shops(), other.shops()), saving);
    }

    public double value() {
        return likelihood * (1 + shopsGained) * (LEAST_SAVING + saving);
    }

    private static double saving(Offer one, Offer other) {
        if (one.currency() == null || !one.currency().equals(other.currency())) {
            return 0;
        }
        double lower = one.price().min(other.price()).doubleValue();
        return 1 - lower / one.price().max(other.price()).doubleValue();
    }
}
