package io.pricemill.publisher.images;

import io.pricemill.kit.catalogue.OfferRows;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.sql.Columns;
import io.pricemill.model.events.PublisherEvent.ImagesAssigned;
import io.pricemill.model.images.OfferImage;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Gives each offer the stored copy of its image. It never takes one away. */
final class Assignments {
    private static final String OUT_OF_DATE = """
            select offer.shop, offer.id, name
            from matcher.catalogue_offers offer
            join image_sources on image_sources.url = offer.image
            join image_files using (name)
            where not missing
              and not exists (select from offer_images shown
                              where (shown.shop, shown.id, shown.name) = (offer.shop, offer.id, image_files.name))
            """;

    private final EventLog log;
    private final JdbcClient jdbc;

    Assignments(EventLog log, JdbcClient jdbc) {
        this.log = log;
        this.jdbc = jdbc;
    }

    void forShop(String shop) {
        assign("and offer.shop = ?", shop);
    }

    void forImages(List<String> urls) {
        assign("and offer.image = any(?)", Columns.array(urls));
    }

    private void assign(String condition, Object value) {
        log.transact(() -> log.appendInChunks(
                jdbc.sql(OUT_OF_DATE + condition)
                        .param(value)
                        .query(Assignments::offerImage)
                        .list(),
                ImagesAssigned::new));
    }

    static OfferImage offerImage(ResultSet row, int number) throws SQLException {
        return new OfferImage(OfferRows.name(row, ""), row.getString("name"));
    }
}
