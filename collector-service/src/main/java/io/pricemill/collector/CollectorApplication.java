package io.pricemill.collector;

import io.pricemill.collector.crawling.Crawler;
import io.pricemill.collector.fetching.Pacer;
import io.pricemill.collector.memory.Memories;
import io.pricemill.collector.queue.CrawlQueue;
import io.pricemill.collector.sharing.Lease;
import io.pricemill.collector.sharing.OriginTurns;
import io.pricemill.kit.consuming.Inbox;
import io.pricemill.kit.consuming.Subscription;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Instance;
import io.pricemill.kit.runtime.ServiceMain;
import io.pricemill.kit.runtime.Version;
import io.pricemill.kit.settings.Settings;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent.CrawlRequested;
import io.pricemill.model.events.MonitorEvent.RevisionRequested;
import io.pricemill.model.events.RatesEvent.RatesQueued;
import io.pricemill.model.events.RatesEvent.RatesRequested;
import io.pricemill.model.events.ValidatorEvent.PagesUnsettled;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.platforms.Platforms;
import java.time.Clock;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The collector service. */
@SpringBootApplication(proxyBeanMethods = false)
public class CollectorApplication {

    public static void main(String[] args) {
        ServiceMain.run(CollectorApplication.class, Service.COLLECTOR, Platforms.names());
    }

    /** Not on the installation's clock, which the demo rewinds. */
    @Bean
    Lease lease(JdbcClient jdbc, Instance instance) {
        return new Lease(jdbc, instance, Clock.systemUTC());
    }

    @Bean
    OriginTurns originTurns(JdbcClient jdbc, Lease lease) {
        return new OriginTurns(jdbc, lease);
    }

    @Bean
    Crawler crawler(Settings settings, Clock clock, OriginTurns turns) {
        return new Crawler(Version.current(), settings.contact(), clock, new Pacer(turns));
    }

    @Bean
    Subscription fromMonitor(Inbox inbox, CrawlQueue queue, Memories memories, EventLog log) {
        return inbox.from(Service.MONITOR)
                .on(CrawlRequested.class, queue::add)
                // At the request, not the decision: only this stream is sure to come before the next crawl's request.
                .on(RevisionRequested.class, asked -> memories.forgetVersions(asked.shop()))
                .on(RatesRequested.class, asked -> log.append(new RatesQueued(asked.request())));
    }

    @Bean
    Subscription fromValidator(Inbox inbox, Memories memories) {
        return inbox.from(Service.VALIDATOR)
                .on(PagesUnsettled.class, unsettled -> memories.forgetVersions(unsettled.shop(), unsettled.pages()))
                .on(RunReleased.class, release -> memories.confirm(release.shop(), release.run()));
    }
}
