package io.pricemill.kit.rebuild;

import io.pricemill.kit.events.Projection;
import io.pricemill.model.Service;
import java.util.List;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Declares every table of a service's schema, but for the kit's own.
 *
 * @param projection writes all the views, and can reach no other table during a rebuild
 * @param views the tables that follow from the service's events alone; each has a primary key
 * @param others buffers, leases and the like, which a rebuild leaves alone
 */
public record ServiceTables(
        Service service, Function<JdbcClient, Projection> projection, List<String> views, List<String> others) {

    /** In every service's schema. None is a view. */
    public static final List<String> OF_THE_KIT =
            List.of("events", "flyway_schema_history", "inbox", "parked", "relay");

    /** In the schema {@code pricemill}. None is a view. */
    public static final List<String> OF_THE_INSTALLATION = List.of("installation");
}
