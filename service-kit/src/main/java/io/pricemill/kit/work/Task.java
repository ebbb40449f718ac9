package io.pricemill.kit.work;

import java.time.Duration;

/**
 * Background work. Each task bean runs on its own thread: at start, and then at every interval. One that throws is
 * tried again after a growing pause, and is reported as a trouble if it keeps failing.
 */
public interface Task {
    /** What it does, as in "relaying events". */
    String name();

    Duration interval();

    /** Whether it should also run as soon as this service has committed events. */
    default boolean followsEvents() {
        return false;
    }

    void run() throws InterruptedException;
}
