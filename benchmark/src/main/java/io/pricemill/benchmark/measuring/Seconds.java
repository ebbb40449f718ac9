package io.pricemill.benchmark.measuring;

import java.time.Duration;
import java.time.Instant;

/** Time as the figures give it. */
public final class Seconds {
    private Seconds() {}

    public static double between(Instant start, Instant end) {
        return Duration.between(start, end).toMillis() / 1000.0;
    }
}
