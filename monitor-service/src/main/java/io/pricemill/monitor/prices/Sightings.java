package io.pricemill.monitor.prices;

import static java.util.Objects.requireNonNull;

import io.pricemill.kit.catalogue.HistoryAtRun;
import io.pricemill.model.Batches;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.trends.OfferHistory;
import io.pricemill.monitor.prices.rules.Sighting;
import io.pricemill.monitor.prices.rules.Watchlist;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers the watched ones among a release's offers, and then reads the history of those alone. */
final class Sightings {
    private static final int HISTORIES_AT_ONCE = 2_000;

    private record Covered(ShopOffer offer, List<Watchlist.Entry> watches) {}

    private final Watchlist watchlist;
    private final Map<String, Covered> byId = new LinkedHashMap<>();

    Sightings(Watchlist watchlist) {
        this.watchlist = watchlist;
    }

    void consider(ShopOffer offer) {
        List<Watchlist.Entry> watches = watchlist.covering(offer);
        if (!watches.isEmpty()) {
            byId.put(offer.offer().id(), new Covered(offer, watches));
        }
    }

    List<Sighting> in(HistoryAtRun history) {
        List<String> ids = List.copyOf(byId.keySet());
        List<Sighting> sightings = new ArrayList<>();
        for (List<String> some : Batches.of(ids, HISTORIES_AT_ONCE)) {
            Set<String> changed = history.changedAmong(some);
            history.pointsOf(some).forEach((id, points) -> {
                Covered covered = requireNonNull(byId.get(id));
                sightings.add(new Sighting(
                        covered.offer(), new OfferHistory(points), changed.contains(id), covered.watches()));
            });
        }
        return sightings;
    }
}
