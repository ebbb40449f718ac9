package io.pricemill.monitor.site;

import io.pricemill.model.events.MonitorEvent;
import io.pricemill.model.events.MonitorEvent.PublicationNoted;
import io.pricemill.model.events.MonitorEvent.PublishRequested;
import io.pricemill.model.events.MonitorEvent.RollbackRequested;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The view of how the site stands. */
@Component
public class Publications {
    private final JdbcClient jdbc;

    /**
     * The newest request and the newest outcome.
     *
     * @param answered the newest request that a publication has covered
     * @param failure null if {@code build} is live, or if there has been no publication
     */
    public record State(
            long requested,
            long answered,
            @Nullable String build,
            @Nullable String failure) {}

    public Publications(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public State state() {
        return jdbc.sql("select * from site")
                .query((row, number) -> new State(
                        row.getLong("requested"),
                        row.getLong("answered"),
                        row.getString("build"),
                        row.getString("failure")))
                .optional()
                .orElse(new State(0, 0, null, null));
    }

    public void apply(MonitorEvent.OfSite event) {
        jdbc.sql("insert into site (requested, answered) values (0, 0) on conflict do nothing")
                .update();
        if (event instanceof PublishRequested request) {
            jdbc.sql("update site set requested = ?").param(request.request()).update();
        } else if (event instanceof RollbackRequested request) {
            jdbc.sql("update site set requested = ?").param(request.request()).update();
        } else if (event instanceof PublicationNoted outcome) {
            jdbc.sql("update site set answered = ?, build = ?, failure = ?")
                    .params(outcome.request(), outcome.build())
                    .param(outcome.failure())
                    .update();
        }
    }
}
