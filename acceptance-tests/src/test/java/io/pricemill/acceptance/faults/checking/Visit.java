package io.pricemill.acceptance.faults.checking;

import java.time.Instant;
import java.util.List;

/**
 * What a shop served from one request for robots.txt to the next, by its own account. Each listing has one offer.
 *
 * @param complete whether it served its catalogue to the end
 * @param bad whether it was planted to be kept out by the gate
 */
public record Visit(String shop, Instant began, List<Served> offers, boolean complete, boolean bad) {

    /** An offer as the shop showed it. */
    public record Served(String id, String title, Terms terms) {}
}
