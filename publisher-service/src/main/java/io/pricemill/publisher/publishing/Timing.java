package io.pricemill.publisher.publishing;

import io.pricemill.kit.runtime.Installation;
import java.time.Duration;

/** When a site that is out of date is built again. A request is always answered at once. */
final class Timing {

    private static final Duration FIRST_RETRY = Duration.ofSeconds(30);
    private static final int MOST_DOUBLINGS = 6;

    /** A command asks for a publication at its end. Before that, only a long wait for slow shops earns one. */
    private static final Duration LULL = Duration.ofMinutes(1);

    private static final Duration LONGEST_WAIT_FOR_REQUEST = Duration.ofMinutes(15);

    private Timing() {}

    /**
     * Whether unrequested work is due, after so many failures in a row.
     *
     * @param waited since the oldest change that is waiting, or since the last failure
     * @param quiet since the newest change
     */
    static boolean isDue(Installation.Mode mode, int failures, Duration waited, Duration quiet) {
        if (failures > 0) {
            return waited.compareTo(FIRST_RETRY.multipliedBy(1L << Math.min(failures - 1, MOST_DOUBLINGS))) >= 0;
        }
        return mode == Installation.Mode.SCHEDULED
                || quiet.compareTo(LULL) >= 0
                || waited.compareTo(LONGEST_WAIT_FOR_REQUEST) >= 0;
    }
}
