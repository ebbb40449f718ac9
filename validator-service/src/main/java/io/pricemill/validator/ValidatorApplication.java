package io.pricemill.validator;

import io.pricemill.kit.consuming.Inbox;
import io.pricemill.kit.consuming.Subscription;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.ServiceMain;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent.AcceptRequested;
import io.pricemill.model.events.MonitorEvent.CrawlRequested;
import io.pricemill.model.events.MonitorEvent.RevisionRequested;
import io.pricemill.model.events.MonitorEvent.RunDismissed;
import io.pricemill.model.events.ValidatorEvent.RevisionQueued;
import io.pricemill.platforms.Platforms;
import io.pricemill.validator.runs.RunBuffer;
import io.pricemill.validator.runs.Verdicts;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** The validator service. */
@SpringBootApplication(proxyBeanMethods = false)
public class ValidatorApplication {

    public static void main(String[] args) {
        ServiceMain.run(ValidatorApplication.class, Service.VALIDATOR, Platforms.names());
    }

    @Bean
    Subscription fromMonitor(Inbox inbox, RunBuffer buffer, Verdicts verdicts, EventLog log) {
        return inbox.from(Service.MONITOR)
                .on(CrawlRequested.class, request -> buffer.admit(request.shop(), request.run()))
                .on(AcceptRequested.class, request -> verdicts.accept(request.shop(), request.run()))
                .on(RevisionRequested.class, request -> log.append(new RevisionQueued(request.revision())))
                .on(RunDismissed.class, dismissal -> verdicts.dismiss(dismissal.shop(), dismissal.run()));
    }
}
