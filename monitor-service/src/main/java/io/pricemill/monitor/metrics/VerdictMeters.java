package io.pricemill.monitor.metrics;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.metrics.Probe;
import io.pricemill.kit.metrics.Readings;
import io.pricemill.kit.metrics.ShopCounters;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.model.events.MonitorEvent.RunClosed;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Counts how the runs of each configured shop end. */
@Component
class VerdictMeters implements Probe {
    private static final String RUNS = "pricemill.runs";

    private final LiveSettings settings;
    private final MeterRegistry meters;
    private final ShopCounters counters;

    VerdictMeters(LiveSettings settings, EventLog log, MeterRegistry meters) {
        this.settings = settings;
        this.meters = meters;
        this.counters = new ShopCounters(meters, Set.of(RUNS), this::startAtZero);
        log.onCommitOf(RunClosed.class, run -> runs(run.shop(), run.outcome()).increment());
    }

    @Override
    public String name() {
        return "verdicts";
    }

    @Override
    public void read(Readings readings) {
        counters.follow(settings.current());
    }

    private void startAtZero(String shop) {
        Stream.of(Outcome.values()).forEach(outcome -> runs(shop, outcome));
    }

    private Counter runs(String shop, Outcome outcome) {
        return meters.counter(RUNS, "shop", shop, "outcome", outcome.code());
    }
}
