package io.pricemill.collector.metrics;

import io.micrometer.core.instrument.MeterRegistry;
import io.pricemill.kit.metrics.Probe;
import io.pricemill.kit.metrics.Readings;
import io.pricemill.kit.metrics.ShopCounters;
import io.pricemill.kit.settings.LiveSettings;
import org.springframework.stereotype.Component;

/** Gives each configured shop its counters, and takes away those of a shop that was removed. */
@Component
class RequestProbe implements Probe {
    private final LiveSettings settings;
    private final ShopCounters counters;

    RequestProbe(LiveSettings settings, MeterRegistry meters) {
        this.settings = settings;
        this.counters =
                new ShopCounters(meters, RequestMeters.NAMES, shop -> new RequestMeters(meters, shop).startAtZero());
    }

    @Override
    public String name() {
        return "requests";
    }

    @Override
    public void read(Readings readings) {
        counters.follow(settings.current());
    }
}
