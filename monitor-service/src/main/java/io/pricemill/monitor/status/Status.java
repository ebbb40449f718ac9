package io.pricemill.monitor.status;

import io.pricemill.model.Coded;
import io.pricemill.monitor.alerts.AlertBook;
import io.pricemill.monitor.jobs.Job;
import io.pricemill.monitor.site.Publications;
import io.pricemill.monitor.watch.InstanceStatus;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The overview.
 *
 * @param running whether any service is connected to the database
 * @param held the runs that wait for the operator
 * @param jobs those that are waiting or running
 * @param alerts the latest few, newest first
 * @param parked how many records are
 */
public record Status(
        Instant at,
        boolean running,
        Site site,
        List<ShopStatus> shops,
        List<RunRow> held,
        List<AlertBook.Incident> incidents,
        List<Job> jobs,
        List<AlertRow> alerts,
        List<InstanceStatus> instances,
        int parked) {

    /** How the last publication ended. */
    public record Site(
            State state, @Nullable String build, @Nullable String failure) {
        /** Whether the newest build is live. */
        public enum State implements Coded {
            UNPUBLISHED,
            LIVE,
            FAILED
        }

        static Site of(Publications.State site) {
            if (site.failure() != null) {
                return new Site(State.FAILED, site.build(), site.failure());
            }
            return new Site(site.build() == null ? State.UNPUBLISHED : State.LIVE, site.build(), null);
        }
    }
}
