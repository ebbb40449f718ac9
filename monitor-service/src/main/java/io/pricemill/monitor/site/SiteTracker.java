package io.pricemill.monitor.site;

import io.pricemill.kit.events.EventLog;
import io.pricemill.model.events.MonitorEvent.PublicationNoted;
import io.pricemill.model.events.PublisherEvent.Coverage;
import io.pricemill.model.events.PublisherEvent.PublicationFailed;
import io.pricemill.model.events.PublisherEvent.SitePublished;
import io.pricemill.model.events.PublisherEvent.SiteRestored;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.Alerts;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Records each publication, and alerts when deploys or live checks start to fail and when they recover. */
@Component
public class SiteTracker {
    private static final String INCIDENTS = "site/";

    private final EventLog log;
    private final Alerts alerts;

    SiteTracker(EventLog log, Alerts alerts) {
        this.log = log;
        this.alerts = alerts;
    }

    public void published(SitePublished site) {
        live(site.build(), site.covers());
    }

    public void restored(SiteRestored site) {
        live(site.build(), site.covers());
    }

    private void live(String build, Coverage covers) {
        log.append(new PublicationNoted(build, covers.request(), null));
        alerts.reconcile(INCIDENTS, Map.of());
    }

    public void failed(PublicationFailed site) {
        Alert alert = switch (site.step()) {
            case DEPLOY ->
                new Alert(
                        "Site deploy failed",
                        text(
                                site,
                                "The last good site stays up, unless a command of your own stopped halfway. "
                                        + "Check the site's folder, the disk, and any site.deploy target."),
                        null);
            case LIVE_CHECK ->
                new Alert(
                        "Site live check failed",
                        text(site, "Visitors may see old prices. Check that site.url serves what is deployed."),
                        null);
        };
        log.append(new PublicationNoted(site.build(), site.covers().request(), alert.title() + ": " + site.reason()));
        alerts.open(INCIDENTS + site.step().code(), alert);
    }

    private static String text(PublicationFailed site, String advice) {
        String build = site.reason().contains("Build " + site.build()) ? "" : "Build " + site.build() + ": ";
        return "%s%s\n%s Publishing is tried again by itself.".formatted(build, Alert.sentence(site.reason()), advice);
    }
}
