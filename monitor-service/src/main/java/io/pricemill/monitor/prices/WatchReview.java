package io.pricemill.monitor.prices;

import static java.util.stream.Collectors.toSet;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.work.Task;
import io.pricemill.model.events.MonitorEvent.WatchesForgotten;
import io.pricemill.model.products.Redirect;
import io.pricemill.model.watches.PriceWatch;
import io.pricemill.model.watches.Survey;
import io.pricemill.model.watches.Target;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.Alerts;
import io.pricemill.monitor.prices.rules.Targets;
import io.pricemill.monitor.prices.rules.Watchlist;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.Runs;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.sql.DataSource;
import org.springframework.stereotype.Component;

/** Between crawls: starts new watches, tells of those that cannot alert, and forgets those that were removed. */
@Component
public class WatchReview implements Task {
    private static final String INCIDENTS = "watch/";

    private final DataSource database;
    private final EventLog log;
    private final Watches watches;
    private final PriceWatcher watcher;
    private final WatchBook book;
    private final Runs runs;
    private final Alerts alerts;
    private final Installation installation;
    private boolean started;
    private List<Run> lastSeen = List.of();
    private List<Run> lastReviewed = List.of();

    WatchReview(
            DataSource database,
            EventLog log,
            Watches watches,
            PriceWatcher watcher,
            WatchBook book,
            Runs runs,
            Alerts alerts,
            Installation installation) {
        this.database = database;
        this.log = log;
        this.watches = watches;
        this.watcher = watcher;
        this.book = book;
        this.runs = runs;
        this.alerts = alerts;
        this.installation = installation;
    }

    @Override
    public String name() {
        return "reviewing price watches";
    }

    @Override
    public Duration interval() {
        return Duration.ofMinutes(1);
    }

    /** Reviews once after each round of crawls, when a quiet interval has let exchange rates arrive too. */
    @Override
    public void run() {
        if (!started) {
            forgetRemoved();
            started = true;
        }
        if (!watches.all().isEmpty()) {
            List<Run> newest = runs.newestOf(shops());
            if (newest.equals(lastSeen) && !newest.equals(lastReviewed)) {
                review();
                lastReviewed = newest;
            }
            lastSeen = newest;
        }
    }

    /** Does nothing while a crawl may still bring what a watch is missing. */
    public void review() {
        if (watches.all().isEmpty()) {
            return;
        }
        log.transact(() -> {
            List<Run> newest = runs.newestOf(shops());
            if (newest.stream().allMatch(Run::isSettled) && newest.stream().anyMatch(Run::wasReleased)) {
                watcher.catchUp(newest.stream().filter(Run::wasReleased).toList());
                alerts.reconcile(INCIDENTS, Catalogue.query(database, this::incidents));
            }
        });
    }

    void forgetRemoved() {
        log.transact(() -> {
            List<String> keys = watches.all().stream().map(Watchlist::keyOf).toList();
            log.appendInChunks(book.keysOtherThan(keys), WatchesForgotten::new);
            if (keys.isEmpty()) {
                alerts.reconcile(INCIDENTS, Map.of());
            }
        });
    }

    private Map<String, Alert> incidents(Catalogue catalogue) {
        List<Redirect> redirects = watches.redirects(catalogue);
        Set<Long> products = watches.products(catalogue, redirects).stream()
                .map(product -> Long.valueOf(product.id()))
                .collect(toSet());
        Map<String, List<Survey>> surveys = book.surveysOf(shops());
        Targets targets = watches.targets(catalogue);
        Map<String, Alert> incidents = new LinkedHashMap<>();
        for (PriceWatch watch : watches.all()) {
            String key = Watchlist.keyOf(watch);
            List<Survey> own = surveys.getOrDefault(key, List.of());
            if (watch.subject() == PriceWatch.Subject.PRODUCT) {
                if (!products.contains(Watchlist.currentId(watch, redirects))) {
                    incidents.put(INCIDENTS + key, WatchAlerts.noSuchProduct(watch, installation.commands()));
                }
            } else if (!own.isEmpty() && own.stream().noneMatch(Survey::matched)) {
                incidents.put(INCIDENTS + key, WatchAlerts.noMatch(watch, installation.commands()));
            }
            missingRate(watch, own, targets).ifPresent(alert -> incidents.put(INCIDENTS + key + "/rate", alert));
        }
        return incidents;
    }

    private static Optional<Alert> missingRate(PriceWatch watch, List<Survey> surveys, Targets targets) {
        Target target = watch.target();
        if (target == null) {
            return Optional.empty();
        }
        return surveys.stream()
                .flatMap(survey -> survey.uncompared().stream())
                .filter(currency -> !targets.canCompare(target, currency))
                .min(Comparator.naturalOrder())
                .map(currency -> WatchAlerts.noRate(watch, targets.resolve(target), currency));
    }

    private List<String> shops() {
        return installation.settings().shopIds();
    }
}
