package io.pricemill.kit.metrics;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Reads a service's probes side by side. They cost nothing while nobody scrapes. */
public final class Probes implements AutoCloseable {
    private record Attempt(CompletableFuture<?> done, CompletableFuture<?> doneOrLate) {}

    private final List<ProbeGauges> probes = new ArrayList<>();
    private final Map<ProbeGauges, Attempt> attempts = new HashMap<>();
    private final Duration patience;
    private final ExecutorService threads = Executors.newCachedThreadPool(work -> {
        var thread = new Thread(work, "reading metrics");
        thread.setDaemon(true);
        return thread;
    });

    /** No caller waits for a reading that has been going for longer than {@code patience}. */
    public Probes(List<Probe> all, MeterRegistry meters, Clock clock, Duration patience) {
        this.patience = patience;
        for (Probe probe : all) {
            var gauges = new ProbeGauges(probe, meters, clock);
            probes.add(gauges);
            Gauge.builder("pricemill.probe.age.seconds", gauges::ageInSeconds)
                    .tag("probe", probe.name())
                    .register(meters);
        }
    }

    /** Returns when the gauges are up to date, or when patience has run out. */
    public void refresh() {
        start().forEach(attempt -> attempt.doneOrLate().join());
    }

    /** A probe that is still busy is not started again, so an outage ties up one thread for each. */
    private synchronized List<Attempt> start() {
        attempts.values().removeIf(attempt -> attempt.done().isDone());
        return probes.stream()
                .map(probe -> attempts.computeIfAbsent(probe, this::attempt))
                .toList();
    }

    private Attempt attempt(ProbeGauges probe) {
        CompletableFuture<Void> done = CompletableFuture.runAsync(probe::read, threads);
        return new Attempt(done, done.copy().completeOnTimeout(null, patience.toMillis(), TimeUnit.MILLISECONDS));
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
