package io.pricemill.monitor;

import io.pricemill.kit.consuming.Inbox;
import io.pricemill.kit.consuming.Listeners;
import io.pricemill.kit.consuming.Subscription;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.events.Projection;
import io.pricemill.kit.runtime.ServiceMain;
import io.pricemill.kit.work.Troubles;
import io.pricemill.kit.work.Workers;
import io.pricemill.model.Service;
import io.pricemill.model.events.CollectorEvent.CrawlAbandoned;
import io.pricemill.model.events.CollectorEvent.CrawlFinished;
import io.pricemill.model.events.CollectorEvent.CrawlStarted;
import io.pricemill.model.events.JobEnded;
import io.pricemill.model.events.MatcherEvent.CatalogueChanged;
import io.pricemill.model.events.MatcherEvent.CatalogueRevised;
import io.pricemill.model.events.MatcherEvent.OffersUpdated;
import io.pricemill.model.events.MatcherEvent.WildPricesConfirmed;
import io.pricemill.model.events.MonitorEvent.Stage;
import io.pricemill.model.events.PublisherEvent.PublicationFailed;
import io.pricemill.model.events.PublisherEvent.SitePublished;
import io.pricemill.model.events.PublisherEvent.SiteRestored;
import io.pricemill.model.events.RatesEvent.RatesChanged;
import io.pricemill.model.events.RatesEvent.RatesKept;
import io.pricemill.model.events.ValidatorEvent.RevisionDecided;
import io.pricemill.model.events.ValidatorEvent.RunFailed;
import io.pricemill.model.events.ValidatorEvent.RunHeld;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.events.ValidatorEvent.RunRevised;
import io.pricemill.monitor.alerts.AlertDelivery;
import io.pricemill.monitor.prices.PriceWatcher;
import io.pricemill.monitor.rates.RateJob;
import io.pricemill.monitor.runs.RevisionTracker;
import io.pricemill.monitor.runs.RunTracker;
import io.pricemill.monitor.site.SiteTracker;
import io.pricemill.monitor.watch.HeartbeatBoard;
import java.time.Clock;
import java.util.List;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.kafka.listener.MessageListenerContainer;

/** The monitor service. */
@SpringBootApplication(proxyBeanMethods = false)
public class MonitorApplication {

    public static void main(String[] args) {
        ServiceMain.run(MonitorApplication.class, Service.MONITOR, List.of());
    }

    @Bean
    Projection views(JdbcClient jdbc) {
        return new MonitorViews(jdbc);
    }

    @Bean
    Subscription fromCollector(Inbox inbox, RunTracker runs) {
        return inbox.from(Service.COLLECTOR)
                .on(CrawlStarted.class, crawl -> runs.advanced(crawl, Stage.STARTED, crawl.at()))
                .on(CrawlFinished.class, crawl -> runs.advanced(crawl, Stage.CRAWLED, crawl.at()))
                .on(CrawlAbandoned.class, crawl -> runs.interrupted(crawl.run(), crawl.reason()));
    }

    @Bean
    Subscription fromValidator(Inbox inbox, RunTracker runs, RevisionTracker revisions) {
        return inbox.from(Service.VALIDATOR)
                .on(RunReleased.class, runs::released)
                .on(RunRevised.class, revisions::revised)
                .on(RevisionDecided.class, revisions::decided)
                .on(RunHeld.class, runs::held)
                .on(RunFailed.class, runs::failed);
    }

    @Bean
    Subscription fromMatcher(
            Inbox inbox,
            RunTracker runs,
            RevisionTracker revisions,
            PriceWatcher prices,
            Clock clock,
            RateJob rates,
            EventLog log) {
        Subscription matcher = inbox.from(Service.MATCHER).on(CatalogueChanged.class, change -> {
            prices.released(change);
            runs.advanced(change, Stage.APPLIED, clock.instant());
        });
        matcher.on(CatalogueRevised.class, change -> {
            prices.revised(change);
            revisions.applied(change);
        });
        matcher.on(RatesChanged.class, rates::changed)
                .on(RatesKept.class, rates::kept)
                .on(JobEnded.class, log::append);
        return matcher.onlyWhile(prices::hasWatches, OffersUpdated.class, prices::updated)
                .onlyWhile(prices::hasWatches, WildPricesConfirmed.class, prices::confirmed);
    }

    @Bean
    Subscription fromPublisher(Inbox inbox, SiteTracker site, EventLog log) {
        return inbox.from(Service.PUBLISHER)
                .on(JobEnded.class, log::append)
                .on(SitePublished.class, site::published)
                .on(SiteRestored.class, site::restored)
                .on(PublicationFailed.class, site::failed);
    }

    @Bean
    Workers courierThreads(AlertDelivery delivery, Troubles troubles, EventLog log) {
        var threads = new Workers(Service.MONITOR, delivery.couriers(), troubles);
        log.onCommit(threads::eventsCommitted);
        return threads;
    }

    @Bean
    MessageListenerContainer heartbeatListener(Listeners listeners, HeartbeatBoard board) {
        return listeners.forHeartbeats(board::heard);
    }
}
