package io.pricemill.collector;

import io.pricemill.collector.queue.CrawlTable;
import io.pricemill.kit.rebuild.ServiceTables;
import io.pricemill.model.Service;
import java.util.List;

/** Which of the collector's tables are views of its events. */
public final class CollectorSchema {
    private static final List<String> VIEWS = List.of("crawls");
    private static final List<String> OTHERS = List.of(
            "collectors",
            "failing_pages",
            "image_leases",
            "image_queue",
            "lessons",
            "origins",
            "page_versions",
            "platforms",
            "visits");

    public static final ServiceTables TABLES = new ServiceTables(Service.COLLECTOR, CrawlTable::new, VIEWS, OTHERS);

    private CollectorSchema() {}
}
