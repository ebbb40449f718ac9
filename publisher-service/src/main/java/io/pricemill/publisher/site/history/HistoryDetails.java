package io.pricemill.publisher.site.history;

import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.trends.OfferHistory;
import io.pricemill.publisher.site.deals.PriceCut;
import io.pricemill.publisher.site.output.EntryWriter;
import io.pricemill.publisher.site.output.Field;
import java.util.List;

/** Public format: one offer's history. Its {@code lowest} may be older than its points. */
final class HistoryDetails {

    private static final int MOST_POINTS = 1_000;

    private HistoryDetails() {}

    static void write(OfferHistory history, EntryWriter json) {
        List<PricePoint> points = history.points();
        json.startObject();
        json.name(Field.SHOP).text(history.latest().shop());
        json.name(Field.ID).text(history.latest().id());
        json.name(Field.POINTS).startArray();
        for (PricePoint point : points.subList(Math.max(0, points.size() - MOST_POINTS), points.size())) {
            writePoint(point, json);
        }
        json.endArray();
        json.name(Field.LOWEST);
        history.lowest().ifPresentOrElse(lowest -> writePoint(lowest, json), () -> json.text(null));
        json.name(Field.DROP).mapped(history.drop().map(PriceCut::of).orElse(null));
        json.endObject();
    }

    private static void writePoint(PricePoint point, EntryWriter json) {
        json.startObject();
        json.name(Field.AT).time(point.at());
        json.name(Field.PRICE).amount(point.price());
        json.name(Field.CURRENCY).text(point.currency());
        json.name(Field.AVAILABILITY).code(point.availability());
        json.flag(Field.UNCONFIRMED, point.isUnconfirmed());
        json.endObject();
    }
}
