package io.pricemill.monitor.status;

import io.pricemill.model.Coded;
import io.pricemill.monitor.schedule.NextCrawl;
import io.pricemill.monitor.schedule.Outlook;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one shop stands.
 *
 * @param host not its whole address, which may hold a secret
 * @param listings as counted by its last released run
 * @param next null while it is paused
 * @param runs its latest, newest first
 */
public record ShopStatus(
        String id,
        String host,
        Freshness freshness,
        @Nullable Instant lastSuccess,
        @Nullable Integer listings,
        @Nullable Instant pausedAt,
        @Nullable NextCrawl next,
        List<RunRow> runs) {

    /** How old its data is, against the time after which it is healed. */
    public enum Freshness implements Coded {
        NEW,
        FRESH,
        STALE,
        PAUSED;

        static Freshness of(Outlook outlook, boolean paused) {
            if (paused) {
                return PAUSED;
            }
            if (outlook.stale()) {
                return STALE;
            }
            return outlook.lastReleased() == null ? NEW : FRESH;
        }
    }

    public @Nullable RunRow newestRun() {
        return runs.isEmpty() ? null : runs.get(0);
    }
}
