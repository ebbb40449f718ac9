package io.pricemill.matching;

import io.pricemill.model.products.OfferName;
import java.util.List;

/**
 * What a matching decided, in the order of the offers' keys.
 *
 * @param doubts pairs that may be one product and were left apart, at most one for any two groups
 */
public record Grouping(List<Group> groups, List<Link> doubts) {
    /**
     * The offers of one product.
     *
     * @param links what joined them in this matching; offers that were already together need none
     */
    public record Group(List<OfferName> offers, List<Link> links) {}
}
