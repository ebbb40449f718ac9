package io.pricemill.publisher;

import io.pricemill.kit.consuming.Inbox;
import io.pricemill.kit.consuming.Subscription;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.ServiceMain;
import io.pricemill.model.Service;
import io.pricemill.model.events.MatcherEvent.CatalogueChanged;
import io.pricemill.model.events.MatcherEvent.CatalogueRevised;
import io.pricemill.model.events.MatcherEvent.ProductsRevised;
import io.pricemill.model.events.MonitorEvent.PublishRequested;
import io.pricemill.model.events.MonitorEvent.RollbackRequested;
import io.pricemill.model.events.PublisherEvent.Novelty;
import io.pricemill.model.events.PublisherEvent.PublicationWanted;
import io.pricemill.model.events.PublisherEvent.RefreshWanted;
import io.pricemill.model.events.PublisherEvent.RollbackWanted;
import io.pricemill.model.events.RatesEvent.RatesChanged;
import io.pricemill.model.events.ViewsMended;
import java.util.List;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** The publisher service. */
@SpringBootApplication(proxyBeanMethods = false)
public class PublisherApplication {

    public static void main(String[] args) {
        ServiceMain.run(PublisherApplication.class, Service.PUBLISHER, List.of());
    }

    @Bean
    Subscription fromMatcher(Inbox inbox, EventLog log) {
        return inbox.from(Service.MATCHER)
                .on(CatalogueChanged.class, change -> log.append(new PublicationWanted(null)))
                .on(CatalogueRevised.class, change -> log.append(new PublicationWanted(null)))
                .on(ViewsMended.class, mended -> log.append(new PublicationWanted(null)))
                .on(RatesChanged.class, change -> log.append(new RefreshWanted(Novelty.RATES)))
                .on(ProductsRevised.class, change -> log.append(new PublicationWanted(null)));
    }

    @Bean
    Subscription fromMonitor(Inbox inbox, EventLog log) {
        return inbox.from(Service.MONITOR)
                .on(RollbackRequested.class, asked -> log.append(new RollbackWanted(asked.request(), asked.build())))
                .on(PublishRequested.class, asked -> log.append(new PublicationWanted(asked.request())));
    }
}
