package io.pricemill.monitor.status;

import java.time.Duration;
import java.time.Instant;

/** A moment as a person would say it now: "3 h ago", "in 20 min". */
public final class RelativeTime {
    private static final int MOST_SECONDS = 90;
    private static final int MOST_MINUTES = 90;
    private static final int MOST_HOURS = 47;

    private RelativeTime() {}

    public static String of(Instant moment, Instant now) {
        Duration apart = Duration.between(moment, now).abs();
        if (apart.toSeconds() < 1) {
            return "now";
        }
        return moment.isAfter(now) ? "in " + rounded(apart) : rounded(apart) + " ago";
    }

    private static String rounded(Duration time) {
        long minutes = time.plusSeconds(30).toMinutes();
        long hours = time.plusMinutes(30).toHours();
        if (time.toSeconds() < MOST_SECONDS) {
            return time.toSeconds() + " s";
        }
        if (minutes < MOST_MINUTES) {
            return minutes + " min";
        }
        return hours <= MOST_HOURS ? hours + " h" : time.plusHours(12).toDays() + " days";
    }
}
