package io.pricemill.monitor.review;

import java.util.List;

/**
 * Some of the doubtful pairs, most valuable first.
 *
 * @param total how many there are on all pages
 */
public record DoubtPage(int total, int offset, List<Pair> doubts) {

    /**
     * Two offers that may be one product.
     *
     * @param likelihood from 0 to 1
     * @param seen goes with the answer, so that it is refused if the products are no longer as shown
     * @param pending whether a request about the two products awaits the matcher
     */
    public record Pair(Side first, Side second, String reason, double likelihood, String seen, boolean pending) {}

    /** One offer of a pair, and the rest of its product, which a merge brings along. */
    public record Side(ReviewedOffer offer, List<ReviewedOffer> others) {}
}
