package io.pricemill.acceptance.faults.injecting;

import io.pricemill.acceptance.faults.market.ListingShop;
import io.pricemill.acceptance.faults.market.Mischief;
import io.pricemill.acceptance.faults.market.Trap;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Freezes a collector as it waits for a run's last answer, until another run has taken that one's place. The worst that
 * it could do on waking is to complete its run. It seldom gets that far, so the test sends those records for it too.
 */
final class Zombies {
    private record Crawl(long run, String instance) {}

    private final Processes processes;
    private final RecordFaults records;
    private final JdbcClient jdbc;
    private final ListingShop shop;
    private final List<Long> superseded = new CopyOnWriteArrayList<>();

    Zombies(Processes processes, RecordFaults records, JdbcClient jdbc, ListingShop shop) {
        this.processes = processes;
        this.records = records;
        this.jdbc = jdbc;
        this.shop = shop;
    }

    List<Long> superseded() {
        return List.copyOf(superseded);
    }

    synchronized boolean raise() throws Exception {
        try (Trap trap = shop.lay(Mischief.HOLD_LAST_ANSWER)) {
            if (!trap.springsWithin(Waits.PATIENCE)) {
                return false;
            }
            Crawl crawl = Waits.forValue(this::crawl);
            Instant frozenAt = Instant.now();
            processes.named(crawl.instance()).freeze(() -> {
                trap.close();
                Waits.require("a later run has reached the validator", () -> isFencedOut(crawl));
                superseded.add(crawl.run());
            });
            return records.send(() -> records.completed(shop.id(), crawl.run(), frozenAt));
        }
    }

    private Crawl crawl() {
        return jdbc.sql("select run, instance from collector.crawls where shop = ? and instance is not null")
                .param(shop.id())
                .query(Crawl.class)
                .single();
    }

    private boolean isFencedOut(Crawl crawl) {
        return jdbc.sql("select run > ? from validator.fences where shop = ?")
                .params(crawl.run(), shop.id())
                .query(Boolean.class)
                .single();
    }
}
