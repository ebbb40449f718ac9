package io.pricemill.monitor.status;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.monitor.alerts.AlertBook;
import io.pricemill.monitor.jobs.Jobs;
import io.pricemill.monitor.jobs.Parked;
import io.pricemill.monitor.runs.HeldRuns;
import io.pricemill.monitor.runs.Pauses;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.Runs;
import io.pricemill.monitor.schedule.Outlook;
import io.pricemill.monitor.site.Publications;
import io.pricemill.monitor.watch.InstanceStatus;
import io.pricemill.monitor.watch.Instances;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Gathers how things stand. It needs only the database, so a command sees what the console does. */
@Component
public class StatusReader {
    private static final int RUNS_IN_OVERVIEW = 20;
    private static final int RUNS_OF_A_SHOP = 120;
    private static final int ALERTS_IN_OVERVIEW = 5;

    private final Runs runs;
    private final HeldRuns holds;
    private final Pauses pauses;
    private final AlertBook alerts;
    private final Publications publications;
    private final Jobs jobs;
    private final Instances instances;
    private final Parked parked;
    private final LiveSettings settings;
    private final Clock clock;

    public StatusReader(JdbcClient jdbc, LiveSettings settings, Clock clock) {
        this.runs = new Runs(jdbc);
        this.holds = new HeldRuns(jdbc);
        this.pauses = new Pauses(jdbc);
        this.alerts = new AlertBook(jdbc);
        this.publications = new Publications(jdbc);
        this.jobs = new Jobs(jdbc, clock);
        this.instances = new Instances(jdbc, clock);
        this.parked = new Parked(jdbc);
        this.settings = settings;
        this.clock = clock;
    }

    public Status status() {
        Settings current = settings.current();
        List<InstanceStatus> heard = instances.all();
        return new Status(
                clock.instant(),
                instances.anyRunning(),
                Status.Site.of(publications.state()),
                statusOf(current.shops(), current, RUNS_IN_OVERVIEW),
                runs.waitingOf(current.shopIds()).stream().map(RunRow::of).toList(),
                alerts.incidents(),
                jobs.unfinished(heard),
                latestAlerts(ALERTS_IN_OVERVIEW),
                heard,
                parked.total());
    }

    /** Empty unless the shop is in the configuration. */
    public Optional<ShopStatus> shop(String id) {
        return settings.shop(id)
                .map(shop -> statusOf(List.of(shop), settings.current(), RUNS_OF_A_SHOP)
                        .get(0));
    }

    /** Empty unless this is a run of this shop that was held. */
    public Optional<Hold> hold(String shop, long run) {
        boolean waiting = runs.waitingOf(List.of(shop)).stream().anyMatch(held -> held.number() == run);
        return holds.numbered(run)
                .filter(held -> held.run().shop().equals(shop))
                .map(held -> Hold.of(held, waiting));
    }

    public Optional<Hold> waitingHold(String shop) {
        return holds.waiting(List.of(shop)).stream().findFirst().map(held -> Hold.of(held, true));
    }

    /** Newest first. */
    public List<AlertRow> latestAlerts(int count) {
        return alerts.after(alerts.lastNumber() - count).stream()
                .map(AlertRow::of)
                .sorted(Comparator.comparingLong(AlertRow::alert).reversed())
                .toList();
    }

    /** A few queries, however many shops there are: the pages ask every two seconds. */
    private List<ShopStatus> statusOf(List<ShopSettings> shops, Settings current, int mostRuns) {
        Instant now = clock.instant();
        List<String> ids = shops.stream().map(ShopSettings::id).toList();
        Map<String, Instant> paused = pauses.sinceByShop();
        Map<String, List<Run>> fromRelease = byShop(runs.fromLastReleaseOf(ids));
        Map<String, List<Run>> latest = byShop(runs.latestOf(ids, mostRuns));
        List<ShopStatus> statuses = new ArrayList<>();
        for (ShopSettings shop : shops) {
            List<Run> recent = fromRelease.getOrDefault(shop.id(), List.of());
            Instant pausedAt = paused.get(shop.id());
            Outlook outlook = Outlook.of(shop, current, recent, pausedAt != null, now);
            Optional<Run> released = recent.stream().filter(Run::wasReleased).findFirst();
            statuses.add(new ShopStatus(
                    shop.id(),
                    requireNonNullElse(shop.url().getHost(), ""),
                    ShopStatus.Freshness.of(outlook, pausedAt != null),
                    outlook.lastReleased(),
                    released.map(Run::count).orElse(null),
                    pausedAt,
                    outlook.next(),
                    latest.getOrDefault(shop.id(), List.of()).stream()
                            .map(RunRow::of)
                            .toList()));
        }
        return statuses;
    }

    private static Map<String, List<Run>> byShop(List<Run> runs) {
        return runs.stream().collect(groupingBy(Run::shop));
    }
}
