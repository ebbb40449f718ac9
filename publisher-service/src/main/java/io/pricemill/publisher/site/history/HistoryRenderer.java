package io.pricemill.publisher.site.history;

import io.pricemill.publisher.site.output.EntryWriter;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Map;

/** Renders the histories that no earlier build had. For one thread. */
public final class HistoryRenderer {

    private final Map<String, Instant> firstSightings;
    private final EntryWriter json = new EntryWriter();

    /** @param firstSightings when each shop's crawled history starts */
    public HistoryRenderer(Map<String, Instant> firstSightings) {
        this.firstSightings = firstSightings;
    }

    public ProductHistory.Rendered render(ProductHistory history) {
        return history instanceof ProductHistory.Points points
                ? renderPoints(points)
                : (ProductHistory.Rendered) history;
    }

    private ProductHistory.Rendered renderPoints(ProductHistory.Points points) {
        json.startArray();
        points.byOffer().values().forEach(offer -> HistoryDetails.write(offer, json));
        json.endArray();
        ByteBuffer written = json.take();
        byte[] copy = new byte[written.remaining()];
        written.get(copy);
        return new ProductHistory.Rendered(
                points.members(),
                copy,
                Trends.of(points.byOffer(), firstSightings).packed());
    }
}
