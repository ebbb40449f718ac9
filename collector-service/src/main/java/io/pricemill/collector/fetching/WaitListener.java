package io.pricemill.collector.fetching;

import io.pricemill.model.Coded;
import java.time.Duration;

/** Hears why a run waits, on the run's own thread. */
public interface WaitListener {
    /** What a request waits for. */
    enum Reason implements Coded {
        /** Its turn at the origin, a delay after the last request. */
        PACE,
        /** The time to try again, Retry-After included. */
        RETRY
    }

    /** A wait is over. */
    default void waited(Reason reason, Duration time) {}

    /** A request that failed is about to be made again. */
    default void retrying() {}
}
