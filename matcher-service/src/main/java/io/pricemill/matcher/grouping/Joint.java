package io.pricemill.matcher.grouping;

import io.pricemill.model.products.Evidence;
import io.pricemill.model.products.OfferName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** An offer, and the evidence that joins it to another. */
public record Joint(OfferName offer, Evidence evidence) {

    public OfferName partner() {
        return evidence.partner();
    }

    Joint reversed() {
        return new Joint(partner(), new Evidence(offer, evidence.basis(), evidence.text()));
    }

    static List<Joint> storedIn(Collection<Member> members) {
        List<Joint> joints = new ArrayList<>();
        for (Member member : members) {
            if (member.evidence() != null) {
                joints.add(new Joint(member.offer(), member.evidence()));
            }
        }
        return joints;
    }
}
