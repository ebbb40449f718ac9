package io.pricemill.standalone.demo;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** The real time of day, some days ago. */
public final class RewoundClock extends Clock {
    private volatile Duration ago;

    public RewoundClock(int daysAgo) {
        ago = Duration.ofDays(daysAgo);
    }

    public void setDaysAgo(int days) {
        ago = Duration.ofDays(days);
    }

    @Override
    public Instant instant() {
        return Instant.now().minus(ago);
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return Clock.offset(Clock.system(zone), ago.negated());
    }
}
