package io.pricemill.matcher.grouping;

import static java.util.Objects.requireNonNull;

import io.pricemill.model.products.OfferName;
import java.util.Map;

/**
 * The products that a proposal touches, as they stand.
 *
 * @param members all their offers, and the proposal's new ones
 * @param vacantIds for an offer that is back after leaving, the id of its old product if that has no offers now
 * @param lastId the highest product id ever given out
 */
public record Standing(Map<OfferName, Member> members, Map<OfferName, Long> vacantIds, long lastId) {

    public Member member(OfferName offer) {
        return requireNonNull(members.get(offer));
    }
}
