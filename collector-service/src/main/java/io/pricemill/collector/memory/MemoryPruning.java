package io.pricemill.collector.memory;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.kit.work.Task;
import io.pricemill.model.events.AboutRun;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Forgets the pages and queued images of shops that have left the configuration. */
@Component
class MemoryPruning implements Task {
    /** A shop that was taken out by mistake comes back without having every page fetched again. */
    private static final Duration KEPT_AFTER_LAST_CRAWL = Duration.ofDays(7);

    private static final List<String> TABLES =
            List.of("visits", "page_versions", "failing_pages", "image_queue", "lessons", "platforms");

    private final EventLog log;
    private final JdbcClient jdbc;
    private final LiveSettings settings;
    private final Clock clock;

    MemoryPruning(EventLog log, JdbcClient jdbc, LiveSettings settings, Clock clock) {
        this.log = log;
        this.jdbc = jdbc;
        this.settings = settings;
        this.clock = clock;
    }

    @Override
    public String name() {
        return "forgetting the pages of removed shops";
    }

    @Override
    public Duration interval() {
        return Duration.ofHours(1);
    }

    @Override
    public void run() {
        removedShops().stream().filter(shop -> !wasCrawledLately(shop)).forEach(this::forget);
    }

    /** Whatever is remembered of a shop came with a lesson, which is still there or has left a platform. */
    private List<String> removedShops() {
        return jdbc.sql("select shop from lessons union select shop from platforms except select unnest(?::text[])")
                .param(Columns.array(settings.current().shopIds()))
                .query((row, number) -> row.getString("shop"))
                .list();
    }

    private boolean wasCrawledLately(String shop) {
        return jdbc.sql("select exists (select from events where stream = ? and at > ?)")
                .params(AboutRun.streamOf(shop), Times.utc(clock.instant().minus(KEPT_AFTER_LAST_CRAWL)))
                .query(Boolean.class)
                .single();
    }

    private void forget(String shop) {
        log.transact(() -> TABLES.forEach(table ->
                jdbc.sql("delete from " + table + " where shop = ?").param(shop).update()));
    }
}
