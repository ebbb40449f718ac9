package io.pricemill.kit.heartbeat;

import io.pricemill.model.Heartbeat;
import java.util.List;

/** Supplies the running crawls that a service's heartbeats report. */
public interface ProgressSource {
    List<Heartbeat.Progress> progress();
}
