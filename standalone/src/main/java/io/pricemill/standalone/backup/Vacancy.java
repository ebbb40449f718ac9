package io.pricemill.standalone.backup;

import io.pricemill.kit.sql.Database;
import io.pricemill.kit.sql.StoredFormat;
import io.pricemill.model.OperatorException;
import io.pricemill.model.Service;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Whether a restore may replace what is in a database. Services that have merely been started leave requests, failed
 * runs, rates and alerts, which are no loss.
 */
final class Vacancy {
    /** The events of a service that cannot be had again, as a condition in SQL. */
    private record Valuables(Service service, String condition, String words) {}

    private static final List<Valuables> VALUABLES = List.of(
            new Valuables(Service.VALIDATOR, "type <> 'run-failed'", "crawled prices"),
            new Valuables(Service.MATCHER, "type <> 'job-ended' and stream not in ('rates', 'rebuilds')", "prices"),
            new Valuables(
                    Service.MONITOR, "type in ('watch-added', 'correction-requested')", "watches or corrections"));

    private Vacancy() {}

    static void require(Store store) {
        JdbcClient jdbc = store.jdbc();
        if (Database.servesAnyService(jdbc)) {
            throw new OperatorException("Pricemill is running on this database. Stop its services, and restore again.");
        }
        StoredFormat.requireNotNewer(jdbc);
        // Whatever a restore that was cut short has loaded is only a part of its backup.
        if (!StoredFormat.isBeingRestored(jdbc)) {
            VALUABLES.forEach(valuables -> refuse(valuables, jdbc));
            refuseOthersTables(store);
        }
    }

    private static void refuse(Valuables valuables, JdbcClient jdbc) {
        String events = valuables.service().code() + ".events";
        if (Database.has(jdbc, events)
                && jdbc.sql("select exists (select from %s where %s)".formatted(events, valuables.condition()))
                        .query(Boolean.class)
                        .single()) {
            throw new OperatorException(("This installation is not empty: it holds %s. Nothing was changed."
                            + " Restore into a new data folder, with --data, or into a new database.")
                    .formatted(valuables.words()));
        }
    }

    /** Another application may have a schema named {@code monitor}. */
    private static void refuseOthersTables(Store store) {
        for (Table table : store.tables()) {
            String own = table.schema().equals("pricemill") ? "installation" : "relay";
            if (!Database.has(store.jdbc(), Table.quoted(table.schema(), own))) {
                throw new OperatorException(("This database is not empty: its table %s is not Pricemill's."
                                + " Nothing was changed. Restore into a new database.")
                        .formatted(table.title()));
            }
        }
    }
}
