package io.pricemill.monitor.runs;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.model.events.MonitorEvent.RunClosed;
import java.time.Clock;

/** Ends the unfinished run of a shop that has left the configuration, with no alert and no retry. */
record RemovedShops(EventLog log, LiveSettings settings, Clock clock) {
    private static final String REASON = "the shop was removed from the configuration";

    /** False, with nothing done, if the shop is still configured. */
    boolean closeIfRemoved(String shop, long run) {
        if (settings.reread().shop(shop).isPresent()) {
            return false;
        }
        log.append(new RunClosed(shop, run, Outcome.INTERRUPTED, clock.instant(), null, null, REASON));
        return true;
    }
}
