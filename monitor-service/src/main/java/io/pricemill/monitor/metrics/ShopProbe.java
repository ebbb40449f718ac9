package io.pricemill.monitor.metrics;

import io.pricemill.kit.metrics.Probe;
import io.pricemill.kit.metrics.Readings;
import io.pricemill.kit.settings.CrawlHours;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.monitor.runs.Pauses;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.Runs;
import io.pricemill.monitor.schedule.Schedule;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** How each configured shop stands. Each query follows an index from one end, so old runs cost nothing. */
@Component
class ShopProbe implements Probe {
    private static final String DISMISSED = "dismissed";
    private static final List<String> VERDICTS = List.of(
            Outcome.RELEASED.code(), Outcome.PARTIAL.code(), Outcome.HELD.code(), Outcome.FAILED.code(), DISMISSED);

    private final LiveSettings settings;
    private final JdbcClient jdbc;
    private final Runs runs;
    private final Pauses pauses;
    private final Clock clock;

    ShopProbe(LiveSettings settings, JdbcClient jdbc, Runs runs, Pauses pauses, Clock clock) {
        this.settings = settings;
        this.jdbc = jdbc;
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
        for (ShopSettings shop : current.shops()) {
            String id = shop.id();
            readings.add("pricemill.shop.paused", pauses.isPaused(id), "shop", id);
            readings.add("pricemill.shop.crawling", isCrawling(shop), "shop", id);
            readings.add("pricemill.gate.min.ratio", shop.gate().minRatio().doubleValue(), "shop", id);
            addFreshness(shop, schedule, readings);
            runs.newestJudged(id).ifPresent(run -> addJudged(run, readings));
        }
    }

    /** A run that is asked for outside its shop's hours stays open until then, and is not stalled. */
    private boolean isCrawling(ShopSettings shop) {
        return runs.newest(shop.id())
                .filter(Run::isOpen)
                .filter(run -> run.startedAt() != null || shop.crawl().allows(clock.instant()))
                .isPresent();
    }

    private void addFreshness(ShopSettings shop, Schedule schedule, Readings readings) {
        Optional<Instant> success = lastSuccess(shop.id());
        success.ifPresent(at -> readings.add("pricemill.shop.last.success.timestamp.seconds", at, "shop", shop.id()));
        CrawlHours hours = shop.crawl().hours();
        success.map(schedule::nextAfter)
                .or(() -> firstRequest(shop.id()))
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

    private Optional<Instant> lastSuccess(String shop) {
        return time("""
                select finished_at as at from runs where shop = ? and outcome in ('released', 'partial')
                order by run desc limit 1
                """, shop);
    }

    private Optional<Instant> firstRequest(String shop) {
        return time("select requested_at as at from runs where shop = ? order by run limit 1", shop);
    }

    private Optional<Instant> time(String sql, String shop) {
        return jdbc.sql(sql)
                .param(shop)
                .query((row, number) -> Times.read(row, "at"))
                .optional();
    }
}
