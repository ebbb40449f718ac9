package io.pricemill.benchmark.checking;

import io.pricemill.simulator.workload.Listing;
import io.pricemill.simulator.workload.Offer;
import io.pricemill.simulator.workload.Shop;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the shops showed when they were last crawled, and how many points of history that has made. */
public final class Truth {
    private record Shown(int product, BigDecimal price) {}

    private final Map<OfferKey, Shown> offers = new HashMap<>();
    private long historyPoints;

    public void crawled(Shop shop, int round) {
        String shopId = shop.id();
        for (Listing listing : shop.listings()) {
            for (Offer offer : listing.offers(round)) {
                var now = new Shown(offer.product(), offer.price());
                Shown before = offers.put(new OfferKey(shopId, Long.toString(offer.id())), now);
                if (!now.equals(before)) {
                    historyPoints++;
                }
            }
        }
    }

    public void imported(long points) {
        historyPoints += points;
    }

    public long historyPoints() {
        return historyPoints;
    }

    /** Passes if the output has every offer once, at its price, and no other. */
    public void check(String output, List<Found> found) {
        Set<OfferKey> seen = new HashSet<>();
        for (Found offer : found) {
            BigDecimal price = shown(output, offer.key()).price();
            if (price.compareTo(offer.price()) != 0) {
                throw new WrongOutput("%s has %s at %s, not %s".formatted(output, offer.key(), offer.price(), price));
            }
            if (!seen.add(offer.key())) {
                throw new WrongOutput("%s has %s twice".formatted(output, offer.key()));
            }
        }
        WrongOutput.unlessEqual("Offers in " + output, seen.size(), offers.size());
    }

    /** Scores the products that the offers were put in. */
    public Matching score(Map<OfferKey, Long> products) {
        return Matching.of(products.entrySet().stream()
                .map(placed -> new Matching.Placement(
                        placed.getValue(), shown("a product", placed.getKey()).product()))
                .toList());
    }

    private Shown shown(String output, OfferKey key) {
        Shown shown = offers.get(key);
        if (shown == null) {
            throw new WrongOutput("%s has %s, which no shop showed".formatted(output, key));
        }
        return shown;
    }
}
