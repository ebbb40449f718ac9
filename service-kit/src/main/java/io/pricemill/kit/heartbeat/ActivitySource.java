package io.pricemill.kit.heartbeat;

import io.pricemill.model.jobs.Activity;
import java.util.Optional;

/** A bean whose running system jobs the service's heartbeats report. It must answer at once, without the database. */
public interface ActivitySource {
    Optional<Activity> activity();
}
