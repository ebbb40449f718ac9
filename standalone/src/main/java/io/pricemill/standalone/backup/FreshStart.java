package io.pricemill.standalone.backup;

import io.pricemill.model.Service;
import io.pricemill.monitor.Desk;
import java.time.Clock;
import java.util.function.Consumer;
import javax.sql.DataSource;

/** Makes restored data forget the machine and the broker that it came from. */
record FreshStart(Store store, DataSource monitorSchema, Consumer<String> notes) {

    void prepare() {
        leaveTheOldTopics();
        // The crawls of these leases are then given up, and asked for again.
        store.execute("delete from collector.collectors; delete from collector.image_leases");
        Clock clock = Clock.systemUTC();
        Desk.withdrawAlertsOn(monitorSchema, clock)
                .forEach(title -> notes.accept("Not sent, since the old installation may have sent it: " + title));
        Desk.on(monitorSchema, clock).requests().publish();
    }

    /** The old topics may hold events from after the backup, and the old groups may be past events in it. */
    private void leaveTheOldTopics() {
        store.execute("update pricemill.installation set id = left(gen_random_uuid()::text, 8)");
        for (Service service : Service.values()) {
            store.execute("update %s.relay set position = 0, topic_id = null".formatted(service.code()));
        }
        // Counted as a loss, so that runs whose pages were on their way are soon replaced.
        store.execute(
                "insert into pricemill.broker_losses select coalesce(max(number), 0) + 1 from pricemill.broker_losses");
    }
}
