package io.pricemill.monitor.schedule;

import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.monitor.runs.Pauses;
import io.pricemill.monitor.runs.Runs;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Says when each shop is crawled next. It needs only the database, so a command gives the scheduler's own answer. */
@Component
public class Agenda {
    private final Runs runs;
    private final Pauses pauses;

    public Agenda(JdbcClient jdbc) {
        this.runs = new Runs(jdbc);
        this.pauses = new Pauses(jdbc);
    }

    public Outlook of(ShopSettings shop, Settings settings, Instant now) {
        Standing standing = standing(shop, settings);
        NextCrawl next = pauses.isPaused(shop.id()) ? null : standing.nextCrawl(now);
        return new Outlook(next, standing.lastReleased().orElse(null), standing.needsHealing(now));
    }

    Standing standing(ShopSettings shop, Settings settings) {
        return new Standing(shop, settings, runs.fromLastRelease(shop.id()));
    }
}
