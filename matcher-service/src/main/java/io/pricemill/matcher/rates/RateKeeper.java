package io.pricemill.matcher.rates;

import io.pricemill.kit.catalogue.RateViews;
import io.pricemill.kit.events.EventLog;
import io.pricemill.model.events.RatesEvent;
import io.pricemill.model.events.RatesEvent.RatesFetched;
import io.pricemill.model.events.RatesEvent.RatesKept;
import io.pricemill.model.events.RatesEvent.RatesNotFetched;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Records what came of each request for the ECB's file. */
@Component
public class RateKeeper {
    private static final Logger LOG = LoggerFactory.getLogger(RateKeeper.class);

    private final EventLog log;
    private final RateViews views;

    RateKeeper(EventLog log, JdbcClient jdbc) {
        this.log = log;
        this.views = new RateViews(jdbc);
    }

    public void fetched(RatesFetched fetched) {
        append(RateGate.judge(fetched, views.stored().orElse(null)));
    }

    public void notFetched(RatesNotFetched failure) {
        append(new RatesKept(failure.request(), failure.problem()));
    }

    private void append(RatesEvent outcome) {
        if (outcome instanceof RatesKept kept && kept.problem() != null) {
            LOG.warn("No new exchange rates: {}", kept.problem());
        }
        log.append(outcome);
    }
}
