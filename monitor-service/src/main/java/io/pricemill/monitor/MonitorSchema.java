package io.pricemill.monitor;

import io.pricemill.kit.rebuild.ServiceTables;
import io.pricemill.model.Service;
import java.util.List;

/** Which of the monitor's tables are views of its events. */
public final class MonitorSchema {
    private static final List<String> VIEWS = List.of(
            "alerts",
            "correction_requests",
            "holds",
            "incidents",
            "pauses",
            "reached_targets",
            "revisions",
            "runs",
            "site",
            "stored_watches",
            "surveys",
            "system_jobs");
    private static final List<String> OTHERS = List.of("changed_offers", "instances");

    public static final ServiceTables TABLES = new ServiceTables(Service.MONITOR, MonitorViews::new, VIEWS, OTHERS);

    private MonitorSchema() {}
}
