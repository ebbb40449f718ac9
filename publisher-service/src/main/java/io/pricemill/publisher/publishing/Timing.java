package io.pricemill.publisher.publishing;

import io.pricemill.kit.runtime.Installation;
import java.time.Duration;

/** When a site that is out of date is built again. A request is always answered at once. */
final class Timing {
    private static final Duration FIRST_RETRY = Duration.ofSeconds(30);
    private static final int MOST_DOUBLINGS = 6;

    /** A command asks for a publication at its end. Before that, only a long wait for slow shops earns one. */
    private static final Duration WAIT_FOR_REQUEST = Duration.ofSeconds(30);

    private Timing() {}

    /** How long unrequested work waits, after so many failures in a row. */
    static Duration delay(Installation.Mode mode, int failures) {
        if (failures > 0) {
            return FIRST_RETRY.multipliedBy(1L << Math.min(failures - 1, MOST_DOUBLINGS));
        }
        return mode == Installation.Mode.SCHEDULED ? Duration.ZERO : WAIT_FOR_REQUEST;
    }
}
