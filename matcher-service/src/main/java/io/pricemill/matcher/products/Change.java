package io.pricemill.matcher.products;

import io.pricemill.matcher.grouping.Proposal;
import io.pricemill.model.products.Measurement;
import io.pricemill.model.products.OfferName;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is to be done to the products.
 *
 * @param run the release that calls for it, or null for a command
 * @param fresh the offers that were matched anew, whose stored evidence and doubts no longer count
 * @param measurements the sizes that are new
 * @param departed the offers that have left the catalogue, with the products that they were in
 */
public record Change(
        @Nullable Long run,
        Proposal proposal,
        Set<OfferName> fresh,
        List<Measurement> measurements,
        Map<OfferName, Long> departed) {

    public static Change byOperator(List<Proposal.Group> groups) {
        return new Change(null, new Proposal(groups, List.of()), Set.of(), List.of(), Map.of());
    }
}
