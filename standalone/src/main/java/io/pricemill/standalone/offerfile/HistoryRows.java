package io.pricemill.standalone.offerfile;

import io.pricemill.matcher.imports.Series;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.products.OfferName;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.tables.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers a file's price points by offer. */
final class HistoryRows {
    private final HistoryCells cells;
    private final Remarks remarks = new Remarks();
    private final Map<OfferName, Gathered> byOffer = new LinkedHashMap<>();

    private record Line(long number, PricePoint point) {}

    /** Holds the one copy of the name that all of the offer's points share. */
    private record Gathered(OfferName name, long firstLine, List<Line> lines) {}

    HistoryRows(HistoryCells cells) {
        this.cells = cells;
    }

    void add(Row row) {
        try {
            Gathered offer = byOffer.computeIfAbsent(
                    cells.offer(row), name -> new Gathered(name, row.line(), new ArrayList<>(1)));
            Optional<PricePoint> point = cells.point(row, offer.name());
            point.ifPresentOrElse(
                    read -> offer.lines().add(new Line(row.line(), read)),
                    () -> remarks.warn(Remarks.Warning.NO_PRICE, row.line()));
        } catch (Unreadable flaw) {
            remarks.problem(row.line(), flaw.problem());
        }
    }

    /** Throws {@link Refusal} if any row could not be read. */
    List<Series> series() {
        List<Series> all = byOffer.values().stream()
                .filter(offer -> !offer.lines().isEmpty())
                .map(this::inOrder)
                .toList();
        remarks.throwProblems();
        return all;
    }

    List<String> warnings() {
        return remarks.warnings();
    }

    private Series inOrder(Gathered offer) {
        List<Line> lines = offer.lines();
        lines.sort(Comparator.comparing(line -> line.point().at()));
        for (int index = 1; index < lines.size(); index++) {
            requireAgreement(lines.get(index - 1), lines.get(index));
        }
        List<PricePoint> points = lines.stream().map(Line::point).toList();
        return new Series(offer.name().shop(), offer.name().id(), offer.firstLine(), points);
    }

    private void requireAgreement(Line earlier, Line line) {
        PricePoint point = line.point();
        if (point.at().equals(earlier.point().at()) && !point.saysTheSameAs(earlier.point())) {
            remarks.problem(
                    line.number(),
                    "line %d has another price or stock for %s at %s. Remove one, or give each its time of day"
                            .formatted(earlier.number(), ShopText.quote(point.id()), point.at()));
        }
    }
}
