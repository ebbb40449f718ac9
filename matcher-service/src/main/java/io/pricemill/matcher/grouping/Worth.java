package io.pricemill.matcher.grouping;

import io.pricemill.model.offers.Product;
import io.pricemill.model.products.Doubt;
import io.pricemill.model.products.Stakes;
import java.time.Instant;

/**
 * What settling a doubt is worth.
 *
 * @param likelihood that the two are one product, from 0 to 1; it ranks well, but is not calibrated
 * @param shopsGained how many more shops the joined product would have than the larger of the two
 * @param saving the gap between the two lowest prices, as a share of the higher; 0 if they cannot be compared
 */
public record Worth(double likelihood, long shopsGained, double saving) {

    public static Worth of(Doubt doubt, Product one, Product other, Instant now) {
        var stakes = new Stakes(doubt, one, other, now);
        return new Worth(stakes.likelihood(), stakes.shopsGained(), stakes.saving());
    }

    public double value() {
        return Stakes.value(likelihood, shopsGained, saving);
    }
}
