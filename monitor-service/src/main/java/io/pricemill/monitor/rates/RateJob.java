package io.pricemill.monitor.rates;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.heartbeat.ActivitySource;
import io.pricemill.model.events.JobEnded;
import io.pricemill.model.events.RatesEvent;
import io.pricemill.model.events.RatesEvent.RatesChanged;
import io.pricemill.model.events.RatesEvent.RatesKept;
import io.pricemill.model.events.RatesEvent.RatesRequested;
import io.pricemill.model.jobs.Activity;
import io.pricemill.model.jobs.SystemJob;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Shows a request for the ECB's file as a job, which the matcher's verdict ends. */
@Component
public class RateJob implements ActivitySource {
    private final RateWatch watch;
    private final EventLog log;
    private final Clock clock;

    RateJob(RateWatch watch, EventLog log, Clock clock) {
        this.watch = watch;
        this.log = log;
        this.clock = clock;
    }

    @Override
    public Optional<Activity> activity() {
        return watch.awaitedSince().map(asked -> new Activity(job(asked), "waiting for the ECB's file"));
    }

    public void changed(RatesChanged change) {
        end(change, false, "the rates of " + change.rates().day());
    }

    public void kept(RatesKept kept) {
        end(kept, kept.problem() != null, requireNonNullElse(kept.problem(), "no new rates"));
    }

    private void end(RatesEvent answer, boolean failed, String result) {
        log.newest(RatesEvent.STREAM, RatesRequested.class)
                .filter(asked -> asked.request() == answer.request())
                .ifPresent(asked -> log.append(new JobEnded(job(asked.at()), clock.instant(), failed, result)));
    }

    private static SystemJob job(Instant asked) {
        return new SystemJob(SystemJob.Kind.RATES, null, "schedule", asked);
    }
}
