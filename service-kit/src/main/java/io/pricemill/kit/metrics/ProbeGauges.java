package io.pricemill.kit.metrics;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.pricemill.kit.work.Failures;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps one probe's last reading in the registry. */
final class ProbeGauges {
    private static final Logger LOG = LoggerFactory.getLogger(ProbeGauges.class);

    private final Probe probe;
    private final MeterRegistry meters;
    private final Clock clock;
    private final Map<Readings.Series, Gauge> gauges = new HashMap<>();
    private volatile Map<Readings.Series, Double> values = Map.of();
    private volatile Instant readAt;

    ProbeGauges(Probe probe, MeterRegistry meters, Clock clock) {
        this.probe = probe;
        this.meters = meters;
        this.clock = clock;
        this.readAt = clock.instant();
    }

    /** Since the last reading that succeeded, or since the start. */
    double ageInSeconds() {
        return (double) Duration.between(readAt, clock.instant()).toSeconds();
    }

    synchronized void read() {
        var readings = new Readings();
        try {
            probe.read(readings);
            show(readings.values());
            readAt = clock.instant();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException | Error e) { // Nobody else would see an Error on this thread.
            LOG.warn("The {} metrics keep their last values: {}", probe.name(), Failures.describe(e));
        }
    }

    /** Gauges change in place. Micrometer's MultiGauge replaces them, and a scrape at that moment would miss some. */
    private void show(Map<Readings.Series, Double> fresh) {
        for (Readings.Series series : List.copyOf(gauges.keySet())) {
            if (!fresh.containsKey(series)) {
                meters.remove(requireNonNull(gauges.remove(series)));
            }
        }
        values = fresh;
        fresh.keySet().forEach(series -> gauges.computeIfAbsent(series, this::register));
    }

    private Gauge register(Readings.Series series) {
        return Gauge.builder(series.name(), () -> values.getOrDefault(series, Double.NaN))
                .tags(series.tags())
                .register(meters);
    }
}
