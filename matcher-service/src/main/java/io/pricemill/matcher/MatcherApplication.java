package io.pricemill.matcher;

import io.pricemill.kit.consuming.Inbox;
import io.pricemill.kit.consuming.Subscription;
import io.pricemill.kit.runtime.ServiceMain;
import io.pricemill.matcher.catalogue.Releases;
import io.pricemill.model.Service;
import io.pricemill.model.events.ValidatorEvent.ReleaseChunk;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import java.util.List;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** The matcher service. */
@SpringBootApplication(proxyBeanMethods = false)
public class MatcherApplication {

    public static void main(String[] args) {
        ServiceMain.run(MatcherApplication.class, Service.MATCHER, List.of());
    }

    @Bean
    Subscription fromValidator(Inbox inbox, Releases releases) {
        return inbox.from(Service.VALIDATOR)
                .on(ReleaseChunk.class, releases::stage)
                .on(RunReleased.class, releases::apply);
    }
}
