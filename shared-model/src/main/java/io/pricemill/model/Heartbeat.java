package io.pricemill.model;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.pricemill.model.jobs.Activity;
import java.util.List;

/**
 * A service instance's sign of life. It travels on Kafka alone, and is not an event.
 *
 * @param farewell whether it is the last of an instance that is stopping cleanly
 */
public record Heartbeat(
        Service service,
        String instance,
        List<Progress> crawls,
        List<Trouble> troubles,
        // An older release sends neither of these.
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Activity> activities,
        @JsonSetter(nulls = Nulls.AS_EMPTY) boolean farewell) {

    public Heartbeat(Service service, String instance, List<Progress> crawls, List<Trouble> troubles) {
        this(service, instance, crawls, troubles, List.of(), false);
    }

    public Heartbeat asFarewell() {
        return new Heartbeat(service, instance, crawls, troubles, activities, true);
    }

    /** How far a crawl has come. */
    public record Progress(String shop, long run, int requests, int pages) {}

    /** Work that keeps failing, or records that are parked. */
    public record Trouble(String task, String problem) {}
}
