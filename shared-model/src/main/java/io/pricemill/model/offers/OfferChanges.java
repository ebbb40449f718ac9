package io.pricemill.model.offers;

import java.util.List;

/**
 * What a release does to one shop's offers, or one chunk of that. The other three lists hold offer ids.
 *
 * @param changed new offers, changed ones, and those that are back after being missing
 * @param missing absent from a complete run for the first time
 * @param removed absent for the second time, so leaving the catalogue
 * @param notSeen every offer that stays though this run did not see it, missing ones included
 */
public record OfferChanges(
        List<ListedOffer> changed, List<String> missing, List<String> removed, List<String> notSeen) {}
