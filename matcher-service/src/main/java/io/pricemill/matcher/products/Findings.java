package io.pricemill.matcher.products;

import io.pricemill.kit.events.Chunks;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.MatcherEvent.OffersGrouped;
import io.pricemill.model.events.MatcherEvent.OffersMeasured;
import io.pricemill.model.products.Measurement;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.Placement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A plan's sizes and placements, handed out as events, each of them once. */
public final class Findings {
    private final @Nullable Long run;
    private final Map<OfferName, Measurement> measurements = new LinkedHashMap<>();
    private final Map<OfferName, Placement> placements = new LinkedHashMap<>();

    Findings(Regrouper.Plan plan) {
        run = plan.change().run();
        plan.change().measurements().forEach(each -> measurements.put(each.offer(), each));
        plan.regrouping().placements().forEach(each -> placements.put(each.offer(), each));
    }

    public List<Event> takeAbout(List<OfferName> offers) {
        return events(take(measurements, offers), take(placements, offers));
    }

    List<Event> takeRest() {
        return events(
                take(measurements, List.copyOf(measurements.keySet())),
                take(placements, List.copyOf(placements.keySet())));
    }

    private List<Event> events(List<Measurement> measured, List<Placement> placed) {
        List<Event> events = new ArrayList<>();
        Chunks.of(measured).forEach(some -> events.add(new OffersMeasured(some)));
        Chunks.of(placed).forEach(some -> events.add(new OffersGrouped(run, some)));
        return events;
    }

    private static <T> List<T> take(Map<OfferName, T> from, List<OfferName> offers) {
        return offers.stream().map(from::remove).filter(Objects::nonNull).toList();
    }
}
