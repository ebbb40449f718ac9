package io.pricemill.matcher.desk;

import io.pricemill.matcher.grouping.Joint;
import io.pricemill.matching.Explanation;
import io.pricemill.model.offers.ShopOffer;
import java.util.List;

/**
 * Why two offers are, or are not, one product.
 *
 * @param chain the stored evidence that leads from the first to the second, if they are one product
 * @param today what the rules say now, which may differ from what was stored
 */
public record Account(ShopOffer first, ShopOffer second, State state, List<Joint> chain, Explanation today) {

    /** How the two stand. */
    public enum State {
        MATCHED,
        /** One product, which the operator has bound. */
        MERGED,
        APART,
        /** Their products wait in the review queue. */
        IN_REVIEW,
        /** The operator has parted their products. */
        SPLIT
    }
}
