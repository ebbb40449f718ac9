package io.pricemill.collector.metrics;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.pricemill.collector.fetching.WaitListener;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The counters of one shop's crawls. */
public record RequestMeters(MeterRegistry meters, String shop) {
    private static final String REQUESTS = "pricemill.requests";
    private static final String RETRIES = "pricemill.retries";
    private static final String WAIT = "pricemill.wait.seconds";
    static final Set<String> NAMES = Set.of(REQUESTS, RETRIES, WAIT);

    private static final List<Integer> USUAL_STATUSES =
            List.of(0, 200, 301, 302, 304, 401, 403, 404, 410, 429, 500, 502, 503, 504);

    /** Whatever number a shop sends, it cannot make new series without end. */
    private static final int HIGHEST_STATUS = 999;

    private static final double NANOS_A_SECOND = 1e9;

    public void requested(int status) {
        requests(status).increment();
    }

    public void retrying() {
        retries().increment();
    }

    public void waited(WaitListener.Reason reason, Duration time) {
        waits(reason).increment(time.toNanos() / NANOS_A_SECOND);
    }

    void startAtZero() {
        USUAL_STATUSES.forEach(this::requests);
        retries();
        Stream.of(WaitListener.Reason.values()).forEach(this::waits);
    }

    private Counter requests(int status) {
        return meters.counter(REQUESTS, "shop", shop, "status", Integer.toString(Math.min(status, HIGHEST_STATUS)));
    }

    private Counter retries() {
        return meters.counter(RETRIES, "shop", shop);
    }

    private Counter waits(WaitListener.Reason reason) {
        return meters.counter(WAIT, "shop", shop, "reason", reason.code());
    }
}
