package io.pricemill.acceptance.faults.checking;

import static java.util.stream.Collectors.toSet;

import io.pricemill.acceptance.faults.checking.Evidence.OfferRow;
import io.pricemill.acceptance.faults.checking.Evidence.Point;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The offers and history that the released runs imply, from what their shops served. It uses none of the product's code. */
final class Oracle {
    private final Map<String, Map<String, OfferRow>> offersByShop = new HashMap<>();
    private final List<Point> history = new ArrayList<>();
    private final Map<String, List<Set<OfferRow>>> editionsByShop = new HashMap<>();

    Oracle(Evidence evidence) {
        evidence.releasedRuns()
                .forEach(run -> evidence.visitOf(run).ifPresent(visit -> {
                    release(visit, run.finishedAt());
                    Stream<OfferRow> offers = offersByShop.get(run.shop()).values().stream();
                    editionsOf(run.shop()).add(offers.map(OfferRow::asPublished).collect(toSet()));
                }));
    }

    /** What the site may show of a shop: before its first release, and after each. */
    List<Set<OfferRow>> editionsOf(String shop) {
        return editionsByShop.computeIfAbsent(shop, first -> new ArrayList<>(List.of(Set.of())));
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
                        absent.id(),
                        new OfferRow(absent.shop(), absent.id(), absent.title(), missing, absent.seenAt()));
                history.add(new Point(absent.shop(), absent.id(), at, missing));
            }
        }
    }
}
