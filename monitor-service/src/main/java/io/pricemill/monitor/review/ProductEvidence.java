package io.pricemill.monitor.review;

import io.pricemill.model.products.Evidence;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A product, and why each offer is in it.
 *
 * @param seen goes with a split, so that it is refused if the product is no longer as shown
 */
public record ProductEvidence(long product, String title, String seen, List<Member> offers) {

    /**
     * One of its offers.
     *
     * @param evidence null for the offer with which the product began
     * @param pending whether a request that names it awaits the matcher
     */
    public record Member(ReviewedOffer offer, @Nullable Link evidence, boolean pending) {}

    /** What joins an offer to its partner, which is named as {@code SHOP:ID}. */
    public record Link(String partner, Evidence.Kind basis, String reason) {}
}
