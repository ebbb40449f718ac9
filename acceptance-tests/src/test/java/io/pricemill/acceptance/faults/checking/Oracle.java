package io.pricemill.acceptance.faults.checking;

import java.util.Set;
import io.pricemill.acceptance.faults.checking.Evidence.OfferRow;
import io.pricemill.acceptance.faults.checking.Evidence.Point;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The offers and history that the released runs imply, from what their shops served. It uses none of the product's code. */
final class Oracle {
    private final Map<String, Map<String, OfferRow>> offersByShop = new HashMap<>();
    private final List<Point> history = new ArrayList<>();
    private final Map<String, List<Set<OfferRow>>> statesByShop = new HashMap<>();

    Oracle(Evidence evidence) {
        evidence.releasedRuns().forEach(run -> evidence.visitOf(run).ifPresent(visit -> {
            release(visit, run.finishedAt());
            statesOf(run.shop()).add(Set.copyOf(offersByShop.get(run.shop()).values()));
        }));
    }

    /** The shop's offers before its first release, and after each. */
    List<Set<OfferRow>> statesOf(String shop) {
        return statesByShop.computeIfAbsent(shop, first -> new ArrayList<>(List.of(Set.of())));
    }

    List<OfferRow> offers() {
        return offersByShop.values().stream()
                .flatMap(offers -> offers.values().stream())
                .toList();
    }

    List<Point> history() {
        return List.copyOf(history);
    }

    private void release(Visit visit, Instant at) {
        Map<String, OfferRow> offers = offersByShop.computeIfAbsent(visit.shop(), first -> new HashMap<>());
        Map<String, OfferRow> unseen = new HashMap<>(offers);
        for (Visit.Served served : visit.offers()) {
            OfferRow before = unseen.remove(served.id());
            offers.put(served.id(), new OfferRow(visit.shop(), served.id(), served.title(), served.terms(), at));
            if (before == null || !before.terms().equals(served.terms())) {
                history.add(new Point(visit.shop(), served.id(), at, served.terms()));
            }
        }
        if (!visit.complete()) {
            return;
        }
        for (OfferRow absent : unseen.values()) {
            if (absent.terms().isMissing()) {
                offers.remove(absent.id());
            } else {
                Terms missing = absent.terms().asMissing();
                offers.put(
                        absent.id(), new OfferRow(absent.shop(), absent.id(), absent.title(), missing, absent.seenAt()));
                history.add(new Point(absent.shop(), absent.id(), at, missing));
            }
        }
    }
}
