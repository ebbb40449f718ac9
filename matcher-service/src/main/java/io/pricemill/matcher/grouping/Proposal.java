package io.pricemill.matcher.grouping;

import io.pricemill.model.products.Doubt;
import io.pricemill.model.products.OfferName;
import java.util.List;

/** Groups that are to become products, and the pairs that were left in doubt. */
public record Proposal(List<Group> groups, List<Doubt> doubts) {
    public static final Proposal NOTHING = new Proposal(List.of(), List.of());

    /**
     * The offers of one product.
     *
     * @param joints the new evidence; offers that were already together need none
     */
    public record Group(List<OfferName> offers, List<Joint> joints) {}

    public List<OfferName> offers() {
        return groups.stream().flatMap(group -> group.offers().stream()).toList();
    }
}
