package io.pricemill.monitor.prices;

import static java.util.Objects.requireNonNull;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.events.Chunks;
import io.pricemill.kit.events.EventLog;
import io.pricemill.model.events.LastRelease;
import io.pricemill.model.events.MatcherEvent.CatalogueChanged;
import io.pricemill.model.events.MatcherEvent.CatalogueRevised;
import io.pricemill.model.events.MatcherEvent.OffersUpdated;
import io.pricemill.model.events.MatcherEvent.WildPricesConfirmed;
import io.pricemill.model.events.MonitorEvent.TargetsLeft;
import io.pricemill.model.events.MonitorEvent.TargetsReached;
import io.pricemill.model.events.MonitorEvent.WatchesSurveyed;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.watches.Finding;
import io.pricemill.model.watches.PriceNews;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.Alerts;
import io.pricemill.monitor.prices.rules.Verdict;
import io.pricemill.monitor.runs.Run;
import java.util.List;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Holds each release against the watches, in the transaction that consumes it. So it alerts once, and a held run, which
 * never reaches the matcher, not at all.
 */
@Component
public class PriceWatcher {
    private static final int MOST_OFFERS_KEPT = 1_000;

    private final DataSource database;
    private final EventLog log;
    private final Watches watches;
    private final WatchBook book;
    private final ChangedOffers changed;
    private final Alerts alerts;

    PriceWatcher(DataSource database, EventLog log, Watches watches, WatchBook book, Alerts alerts) {
        this.database = database;
        this.log = log;
        this.watches = watches;
        this.book = book;
        this.changed = new ChangedOffers(JdbcClient.create(database));
        this.alerts = alerts;
    }

    public boolean hasWatches() {
        return !watches.isEmpty();
    }

    public void updated(OffersUpdated update) {
        changed.add(update);
    }

    /** A second sighting changes no offer, but is when its price becomes news. */
    public void confirmed(WildPricesConfirmed prices) {
        changed.add(prices.run(), prices.ids());
    }

    public void released(CatalogueChanged release) {
        // Taken in any case: the last watch may have been removed since the release began.
        List<List<OfferName>> offers = changed.take(release);
        if (hasWatches() && watches.live().shop(release.shop()).isPresent()) {
            inspect(inspection -> record(release, inspection.ofRelease(release, offers)));
        }
    }

    /** Alerts no one, but brings the targets into line with the corrected prices. */
    public void revised(CatalogueRevised revision) {
        LastRelease newest = revision.newest();
        String shop = revision.shop();
        if (newest != null && hasWatches()) {
            var release = new CatalogueChanged(shop, newest.run(), newest.seenAt());
            inspect(inspection -> record(release, inspection.ofRevised(release)));
        }
    }

    /** Spares a new watch, or one that has just got a rate, the wait for the next release. Takes each shop's newest. */
    void catchUp(List<Run> released) {
        inspect(inspection -> {
            for (Run run : released) {
                var release = new CatalogueChanged(run.shop(), run.number(), requireNonNull(run.finishedAt()));
                inspection.again(release).ifPresent(verdict -> record(release, verdict));
            }
        });
    }

    private void inspect(Consumer<Inspection> work) {
        log.transact(
                () -> Catalogue.read(database, catalogue -> work.accept(new Inspection(catalogue, watches, book))));
    }

    private void record(CatalogueChanged release, Verdict verdict) {
        String shop = release.shop();
        log.appendInChunks(verdict.surveys(), some -> new WatchesSurveyed(shop, some));
        log.appendInChunks(verdict.reached(), some -> new TargetsReached(shop, some));
        log.appendInChunks(verdict.left(), some -> new TargetsLeft(shop, some));
        List<Finding> findings = verdict.findings();
        if (!findings.isEmpty()) {
            // The first chunk is as many as fit one event.
            List<Finding> kept = Chunks.of(
                            findings.stream().limit(MOST_OFFERS_KEPT).toList())
                    .get(0);
            alerts.raise(Alert.of(new PriceNews(shop, release.run(), findings.size(), kept)));
        }
    }
}
