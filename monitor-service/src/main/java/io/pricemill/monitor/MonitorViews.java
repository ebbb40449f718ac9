package io.pricemill.monitor;

import io.pricemill.kit.events.Projection;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.JobEnded;
import io.pricemill.model.events.MonitorEvent;
import io.pricemill.monitor.alerts.AlertBook;
import io.pricemill.monitor.jobs.EndedJobs;
import io.pricemill.monitor.prices.WatchBook;
import io.pricemill.monitor.review.CorrectionBook;
import io.pricemill.monitor.runs.HeldRuns;
import io.pricemill.monitor.runs.Pauses;
import io.pricemill.monitor.runs.RevisionBook;
import io.pricemill.monitor.runs.Runs;
import io.pricemill.monitor.site.Publications;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Keeps the monitor's tables in step with its events. */
final class MonitorViews implements Projection {
    private final JdbcClient jdbc;

    MonitorViews(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void apply(Event event) {
        if (event instanceof MonitorEvent.HoldExplained hold) {
            new HeldRuns(jdbc).apply(hold);
        } else if (event instanceof JobEnded ended) {
            new EndedJobs(jdbc).apply(ended);
        } else if (event instanceof MonitorEvent.OfRevision ofRevision) {
            new RevisionBook(jdbc).apply(ofRevision);
        } else if (event instanceof MonitorEvent.OfRun ofRun) {
            new Runs(jdbc).apply(ofRun);
        } else if (event instanceof MonitorEvent.OfPauses ofPauses) {
            new Pauses(jdbc).apply(ofPauses);
        } else if (event instanceof MonitorEvent.OfSite ofSite) {
            new Publications(jdbc).apply(ofSite);
        } else if (event instanceof MonitorEvent.OfAlerts ofAlerts) {
            new AlertBook(jdbc).apply(ofAlerts);
        } else if (event instanceof MonitorEvent.OfWatches ofWatches) {
            new WatchBook(jdbc).apply(ofWatches);
        } else if (event instanceof MonitorEvent.CorrectionRequested requested) {
            new CorrectionBook(jdbc).apply(requested);
        }
    }
}
