package io.pricemill.monitor.schedule;

import static java.util.stream.Collectors.groupingBy;

import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.monitor.runs.Pauses;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.Runs;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
        Standing standing = new Standing(shop, settings, runs.fromLastRelease(shop.id()));
        NextCrawl next = pauses.isPaused(shop.id()) ? null : standing.nextCrawl(now);
        return new Outlook(next, standing.lastReleased().orElse(null), standing.needsHealing(now));
    }

    /** Of every configured shop that is not paused. */
    List<Standing> standings(Settings settings) {
        Set<String> paused = pauses.all();
        Map<String, List<Run>> recent =
                runs.fromLastReleaseOf(settings.shopIds()).stream().collect(groupingBy(Run::shop));
        return settings.shops().stream()
                .filter(shop -> !paused.contains(shop.id()))
                .map(shop -> new Standing(shop, settings, recent.getOrDefault(shop.id(), List.of())))
                .toList();
    }
}
