package io.pricemill.monitor.prices.rules;

import io.pricemill.model.watches.Finding;
import io.pricemill.model.watches.Survey;
import io.pricemill.model.watches.WatchedOffer;
import java.util.List;

/**
 * What a release means for the watches.
 *
 * @param findings the most telling first
 * @param surveys only those that are new or have changed
 */
public record Verdict(
        List<Finding> findings, List<WatchedOffer> reached, List<WatchedOffer> left, List<Survey> surveys) {}
