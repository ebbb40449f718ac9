package io.pricemill.kit.metrics;

import io.micrometer.core.instrument.Tags;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/** What one reading of a probe found. Tags are given as name, value, name, value. */
public final class Readings {
    private static final double MILLIS_A_SECOND = 1000;

    record Series(String name, Tags tags) {}

    private final Map<Series, Double> values = new HashMap<>();

    public void add(String name, double value, String... tags) {
        values.put(new Series(name, Tags.of(tags)), value);
    }

    public void add(String name, boolean value, String... tags) {
        add(name, value ? 1 : 0, tags);
    }

    /** In seconds. */
    public void add(String name, Duration value, String... tags) {
        add(name, value.toMillis() / MILLIS_A_SECOND, tags);
    }

    /** In seconds since 1970. A time stays true while its source is away, which an age would not. */
    public void add(String name, Instant value, String... tags) {
        add(name, value.toEpochMilli() / MILLIS_A_SECOND, tags);
    }

    Map<Series, Double> values() {
        return values;
    }
}
