package io.pricemill.model.events;

import io.pricemill.model.jobs.SystemJob;
import java.time.Instant;

/**
 * A system job is over. The service that did it says so, and the monitor repeats it in its own log.
 *
 * @param result what came of it, or why it failed
 */
@Stored("job-ended")
public record JobEnded(SystemJob job, Instant at, boolean failed, String result) implements Event {
    @Override
    public String stream() {
        return "jobs";
    }
}
