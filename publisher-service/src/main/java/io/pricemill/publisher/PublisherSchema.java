package io.pricemill.publisher;

import io.pricemill.kit.events.Projection;
import io.pricemill.kit.rebuild.ServiceTables;
import io.pricemill.model.Service;
import io.pricemill.publisher.images.ImageViews;
import io.pricemill.publisher.publishing.Backlog;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Which of the publisher's tables are views of its events. */
public final class PublisherSchema {
    private static final List<String> VIEWS =
            List.of("image_files", "image_news", "image_sources", "offer_images", "site");
    private static final List<String> OTHERS = List.of("image_parts");

    public static final ServiceTables TABLES =
            new ServiceTables(Service.PUBLISHER, PublisherSchema::projection, VIEWS, OTHERS);

    private PublisherSchema() {}

    private static Projection projection(JdbcClient jdbc) {
        List<Projection> parts = List.of(new Backlog(jdbc), new ImageViews(jdbc));
        return event -> parts.forEach(part -> part.apply(event));
    }
}
