package io.pricemill.kit.metrics;

/** Reads gauges when Prometheus asks. It may be slow or throw: a scrape then shows what it read last. */
public interface Probe {
    /** Its label in {@code pricemill_probe_age_seconds}. */
    String name();

    /** A series that is left out disappears. Never called by two threads at once. */
    void read(Readings readings) throws InterruptedException;
}
