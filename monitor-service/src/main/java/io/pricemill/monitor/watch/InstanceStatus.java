package io.pricemill.monitor.watch;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.pricemill.model.Coded;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import io.pricemill.model.jobs.Activity;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** One copy of a service, as its last heartbeat showed it. */
public record InstanceStatus(
        Service service,
        String instance,
        Instant heardAt,
        State state,
        List<Heartbeat.Progress> crawls,
        List<Activity> activities,
        List<Heartbeat.Trouble> troubles) {

    /** Whether it is still heard. */
    public enum State implements Coded {
        ALIVE,
        SILENT
    }

    /** What it was doing, in words; nothing if it was idle. */
    @JsonProperty
    public List<String> doing() {
        return Stream.concat(
                        crawls.stream().map(crawl -> "Crawl " + crawl.shop()),
                        activities.stream().map(activity -> activity.job().title() + ": " + activity.step()))
                .toList();
    }
}
