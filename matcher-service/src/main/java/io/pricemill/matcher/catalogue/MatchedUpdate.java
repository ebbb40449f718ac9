package io.pricemill.matcher.catalogue;

import io.pricemill.model.events.Event;
import io.pricemill.model.events.MatcherEvent.OffersGrouped;
import io.pricemill.model.events.MatcherEvent.OffersMeasured;
import io.pricemill.model.events.MatcherEvent.OffersUpdated;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.products.Measurement;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.Placement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An update and the events that measure and place its offers, sorted into whole new rows and the rest. */
record MatchedUpdate(List<Arrival> arrivals, List<Event> rest) {
    static boolean describes(List<? extends Event> events) {
        return events.size() > 1
                && events.get(0) instanceof OffersUpdated
                && events.stream()
                        .skip(1)
                        .allMatch(event -> event instanceof OffersMeasured || event instanceof OffersGrouped);
    }

    /** {@code stored} are the ids that the table has already. */
    static MatchedUpdate of(OffersUpdated update, List<? extends Event> findings, Set<String> stored) {
        Map<OfferName, Measurement> measurements = new HashMap<>();
        Map<OfferName, Placement> placements = new HashMap<>();
        for (Event event : findings) {
            if (event instanceof OffersMeasured measured) {
                measured.measurements().forEach(each -> measurements.put(each.offer(), each));
            } else if (event instanceof OffersGrouped grouped) {
                grouped.placements().forEach(each -> placements.put(each.offer(), each));
            }
        }

        OfferChanges changes = update.changes();
        List<Arrival> arrivals = new ArrayList<>();
        List<ListedOffer> others = new ArrayList<>();
        for (ListedOffer listed : changes.changed()) {
            var name = new OfferName(update.shop(), listed.offer().id());
            if (!stored.contains(name.id()) && measurements.containsKey(name) && placements.containsKey(name)) {
                arrivals.add(new Arrival(listed.offer(), measurements.remove(name), placements.remove(name)));
            } else {
                others.add(listed);
            }
        }

        var otherChanges = new OfferChanges(others, changes.missing(), changes.removed(), changes.notSeen());
        return new MatchedUpdate(
                arrivals,
                List.of(
                        new OffersUpdated(update.shop(), update.run(), update.seenAt(), otherChanges),
                        new OffersMeasured(List.copyOf(measurements.values())),
                        new OffersGrouped(update.run(), List.copyOf(placements.values()))));
    }
}
