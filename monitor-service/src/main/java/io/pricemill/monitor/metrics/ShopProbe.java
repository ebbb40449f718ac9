package io.pricemill.monitor.metrics;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;

import io.pricemill.kit.metrics.Probe;
import io.pricemill.kit.metrics.Readings;
import io.pricemill.kit.settings.CrawlHours;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.monitor.runs.Pauses;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.Runs;
import io.pricemill.monitor.schedule.Schedule;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;

/** How each configured shop stands. Runs before its last release are not read. */
@Component
class ShopProbe implements Probe {
    private static final String DISMISSED = "dismissed";
    private static final List<String> VERDICTS = List.of(
            Outcome.RELEASED.code(),
            Outcome.PARTIAL.code(),
            Outcome.HELD.code(),
            Outcome.FAILED.code(),
            Outcome.RETRACTED.code(),
            DISMISSED);

    private final LiveSettings settings;
    private final Runs runs;
    private final Pauses pauses;
    private final Clock clock;

    ShopProbe(LiveSettings settings, Runs runs, Pauses pauses, Clock clock) {
        this.settings = settings;
        this.runs = runs;
        this.pauses = pauses;
        this.clock = clock;
    }

    @Override
    public String name() {
        return "shops";
    }

    @Override
    public void read(Readings readings) {
        Settings current = settings.current();
        var schedule = new Schedule(current.schedule());
        Set<String> paused = pauses.all();
        Map<String, List<Run>> byShop =
                runs.fromLastReleaseOf(current.shopIds()).stream().collect(groupingBy(Run::shop));
        for (ShopSettings shop : current.shops()) {
            String id = shop.id();
            List<Run> recent = byShop.getOrDefault(id, List.of());
            readings.add("pricemill.shop.paused", paused.contains(id), "shop", id);
            readings.add("pricemill.shop.crawling", isCrawling(shop, recent), "shop", id);
            readings.add("pricemill.gate.min.ratio", shop.gate().minRatio().doubleValue(), "shop", id);
            addFreshness(shop, recent, schedule, readings);
            recent.stream().filter(Run::wasJudged).findFirst().ifPresent(run -> addJudged(run, readings));
        }
    }

    /** A run that is asked for outside its shop's hours stays open until then, and is not stalled. */
    private boolean isCrawling(ShopSettings shop, List<Run> recent) {
        return recent.stream()
                .findFirst()
                .filter(Run::isOpen)
                .filter(run -> run.startedAt() != null || shop.crawl().allows(clock.instant()))
                .isPresent();
    }

    private static void addFreshness(ShopSettings shop, List<Run> recent, Schedule schedule, Readings readings) {
        Optional<Instant> success =
                recent.stream().filter(Run::wasReleased).findFirst().map(Run::finishedAt);
        success.ifPresent(at -> readings.add("pricemill.shop.last.success.timestamp.seconds", at, "shop", shop.id()));
        CrawlHours hours = shop.crawl().hours();
        success.map(schedule::nextAfter)
                .or(() -> recent.stream().min(comparingLong(Run::number)).map(Run::requestedAt))
                .map(due -> hours == null ? due : hours.nextOpening(due))
                .ifPresent(due -> readings.add("pricemill.shop.due.timestamp.seconds", due, "shop", shop.id()));
    }

    private static void addJudged(Run run, Readings readings) {
        String shop = run.shop();
        String verdict = run.dismissed() && !run.wasReleased() ? DISMISSED : run.status();
        for (String each : VERDICTS) {
            readings.add("pricemill.shop.verdict", each.equals(verdict), "shop", shop, "verdict", each);
        }
        if (run.startedAt() != null && run.crawledAt() != null) {
            Duration time = Duration.between(run.startedAt(), run.crawledAt());
            readings.add("pricemill.shop.crawl.duration.seconds", time, "shop", shop);
        }
        if (run.count() != null) {
            readings.add("pricemill.gate.listings", run.count(), "shop", shop);
            if (run.baseline() != null && run.baseline() > 0) {
                readings.add("pricemill.gate.ratio", (double) run.count() / run.baseline(), "shop", shop);
            }
        }
    }
}
