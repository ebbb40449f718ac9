package io.pricemill.matching.grouping;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongIntHashMap;
import io.pricemill.matching.Basis;
import io.pricemill.matching.index.Index;
import io.pricemill.matching.index.Profile;
import java.util.List;

/** Where two shops sell nearly the same range, an offer that is left over most likely has its match there too. */
final class RangeOverlap {
    /** The share of a shop's offers with a clear match in another, past which the rest gain. */
    private static final double USUAL = 0.55;

    private static final double SLOPE = 20;
    private static final double MOST = 3.5;
    /** Counted as unmatched, so that a few offers prove nothing. */
    private static final int UNSEEN_OFFERS = 100;

    private final Index index;
    private final LongIntHashMap matched = new LongIntHashMap();

    RangeOverlap(Index index, List<Edge> edges) {
        this.index = index;
        var counted = new LongHashSet();
        for (Edge edge : edges) {
            if (edge.isPlain() && (edge.basis() != Basis.TEXT || edge.own() > Admission.MATCH)) {
                for (Profile end : List.of(edge.a(), edge.b())) {
                    int shop = edge.across(end).shop();
                    if (counted.add(both(end.place(), shop))) {
                        matched.addTo(both(end.shop(), shop), 1);
                    }
                }
            }
        }
    }

    double bonus(Edge edge) {
        double share = Math.max(share(edge.a(), edge.b()), share(edge.b(), edge.a()));
        return Math.max(0, Math.min(MOST, SLOPE * (share - USUAL)));
    }

    private double share(Profile offer, Profile other) {
        return (double) matched.get(both(offer.shop(), other.shop())) / (index.offersOfShop(offer) + UNSEEN_OFFERS);
    }

    private static long both(int first, int second) {
        return (long) first << 32 | second;
    }
}
