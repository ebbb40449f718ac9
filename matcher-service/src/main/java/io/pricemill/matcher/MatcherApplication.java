package io.pricemill.matcher;

import io.pricemill.kit.consuming.Inbox;
import io.pricemill.kit.consuming.Subscription;
import io.pricemill.kit.runtime.ServiceMain;
import io.pricemill.kit.settings.Settings;
import io.pricemill.matcher.catalogue.LongMatches;
import io.pricemill.matcher.catalogue.Releases;
import io.pricemill.matcher.desk.RequestedCorrections;
import io.pricemill.matcher.products.EngineCache;
import io.pricemill.matcher.rates.RateKeeper;
import io.pricemill.matching.Matcher;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent.CorrectionRequested;
import io.pricemill.model.events.RatesEvent.RatesFetched;
import io.pricemill.model.events.RatesEvent.RatesNotFetched;
import io.pricemill.model.events.ValidatorEvent.HistoryChunk;
import io.pricemill.model.events.ValidatorEvent.ReleaseChunk;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.events.ValidatorEvent.RunRevised;
import java.util.List;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The matcher service. */
@SpringBootApplication(proxyBeanMethods = false)
public class MatcherApplication {

    public static void main(String[] args) {
        ServiceMain.run(MatcherApplication.class, Service.MATCHER, List.of());
    }

    @Bean
    EngineCache engines(JdbcClient jdbc, Settings settings) {
        return new EngineCache(jdbc, () -> new Matcher(settings.matching().aliases()));
    }

    @Bean
    Subscription fromCollector(Inbox inbox, RateKeeper rates) {
        return inbox.from(Service.COLLECTOR)
                .on(RatesFetched.class, rates::fetched)
                .on(RatesNotFetched.class, rates::notFetched);
    }

    @Bean
    Subscription fromMonitor(Inbox inbox, RequestedCorrections corrections) {
        return inbox.from(Service.MONITOR).on(CorrectionRequested.class, corrections::answer);
    }

    @Bean
    Subscription fromValidator(Inbox inbox, Releases releases, LongMatches matches) {
        return inbox.from(Service.VALIDATOR)
                .on(ReleaseChunk.class, releases::stage)
                .on(RunReleased.class, release -> matches.follow(release, () -> releases.apply(release)))
                .on(HistoryChunk.class, releases::stageHistory)
                .on(RunRevised.class, revised -> matches.follow(revised, () -> releases.revise(revised)));
    }
}
