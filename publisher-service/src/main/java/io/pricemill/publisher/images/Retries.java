package io.pricemill.publisher.images;

import io.pricemill.model.images.ImageFault;
import java.time.Duration;

/** How long a skipped image is left alone. It is never asked for again before its shop's next release. */
final class Retries {
    private static final Duration SECOND_PASSING = Duration.ofHours(10);
    private static final Duration FIRST_LASTING = Duration.ofDays(7);
    private static final int MOST_DOUBLINGS = 4;

    private Retries() {}

    static Duration pause(ImageFault fault, int earlierFailures) {
        if (!fault.isPassing()) {
            return doubled(FIRST_LASTING, earlierFailures);
        }
        return earlierFailures == 0 ? Duration.ZERO : doubled(SECOND_PASSING, earlierFailures - 1);
    }

    private static Duration doubled(Duration first, int times) {
        return first.multipliedBy(1L << Math.min(times, MOST_DOUBLINGS));
    }
}
