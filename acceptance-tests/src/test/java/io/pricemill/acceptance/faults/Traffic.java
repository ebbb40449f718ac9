package io.pricemill.acceptance.faults;

import io.pricemill.acceptance.faults.injecting.Waits;
import io.pricemill.acceptance.support.Web;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Keeps runs in flight, by asking the console for wave after wave of crawls. */
final class Traffic {
    private static final Duration SHORTEST_WAVE = Duration.ofSeconds(1);
    private static final Duration LONGEST_WAVE = Duration.ofSeconds(3);

    /** News of shops waits while any is being crawled, and the monitor looks for it every five seconds. */
    private static final Duration LONGEST_LULL = Duration.ofSeconds(6);

    private final String console;
    private final List<String> shops;
    private final Tables tables;

    Traffic(String console, List<String> shops, Tables tables) {
        this.console = console;
        this.shops = shops;
        this.tables = tables;
    }

    void wave() throws InterruptedException {
        askFor(shops);
        Thread.sleep(SHORTEST_WAVE.toMillis());
        if (Waits.within(LONGEST_WAVE, () -> !tables.anyRunIsOpen())) {
            Waits.within(LONGEST_LULL, () -> !tables.anyNewsWaits());
        }
    }

    /** Waits out a lull. While the database is away there is none. */
    void awaitRunsInFlight() throws InterruptedException {
        Waits.within(LONGEST_LULL, () -> !Waits.holds(() -> !tables.anyRunIsOpen()));
    }

    /** Returns once a new run of every shop is in the catalogue. */
    void releaseEveryShop() throws InterruptedException {
        Instant start = Instant.now();
        Waits.require("every shop has a new release", () -> {
            List<String> waiting = new ArrayList<>(shops);
            waiting.removeAll(tables.shopsReleasedSince(start));
            askFor(waiting);
            return Waits.within(
                    LONGEST_WAVE, () -> tables.shopsReleasedSince(start).containsAll(shops));
        });
    }

    private void askFor(List<String> some) throws InterruptedException {
        Waits.holds(() -> {
            for (String shop : some) {
                Web.post(console + "/api/shops/" + shop + "/crawl");
            }
            return true;
        });
    }
}
