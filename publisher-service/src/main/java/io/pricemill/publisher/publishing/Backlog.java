package io.pricemill.publisher.publishing;

import io.pricemill.kit.events.Projection;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.PublisherEvent.Coverage;
import io.pricemill.model.events.PublisherEvent.PublicationFailed;
import io.pricemill.model.events.PublisherEvent.PublicationWanted;
import io.pricemill.model.events.PublisherEvent.SitePublished;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The view of the publisher's events: what has been wanted, and what has been done about it. */
@Component
class Backlog implements Projection {
    private final JdbcClient jdbc;

    /**
     * Work that is waiting.
     *
     * @param requested whether it includes a request that has had no answer
     */
    record Waiting(Coverage coverage, boolean requested) {}

    Backlog(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Optional<Waiting> waiting() {
        return jdbc.sql("select wanted, request, request > answered as requested from site where wanted > published")
                .query((row, number) -> new Waiting(
                        new Coverage(row.getLong("wanted"), row.getLong("request")), row.getBoolean("requested")))
                .optional();
    }

    @Override
    public void apply(Event event) {
        jdbc.sql("insert into site default values on conflict do nothing").update();
        if (event instanceof PublicationWanted wanted) {
            jdbc.sql("update site set wanted = wanted + 1, request = coalesce(?::bigint, request)")
                    .param(wanted.request())
                    .update();
        } else if (event instanceof SitePublished site) {
            jdbc.sql("update site set published = ?, answered = ?")
                    .params(site.covers().wanted(), site.covers().request())
                    .update();
        } else if (event instanceof PublicationFailed failed) {
            jdbc.sql("update site set answered = ?")
                    .param(failed.covers().request())
                    .update();
        }
    }
}
