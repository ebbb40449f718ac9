package io.pricemill.monitor.rates;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Set;

/** When the ECB's file is worth asking for again. */
final class RateSchedule {
    private static final ZoneId FRANKFURT = ZoneId.of("Europe/Berlin");

    /** The ECB publishes at about 16:00 on working days. */
    private static final LocalTime SURELY_PUBLISHED = LocalTime.of(16, 30);

    private static final Set<DayOfWeek> WEEKEND = Set.of(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY);
    private static final Duration RETRY_WAIT = Duration.ofHours(1);

    private RateSchedule() {}

    static boolean isDueAfterSuccess(Instant asked, Instant now) {
        return asked.isBefore(newestPublication(now)) || clockWasSetBack(asked, now);
    }

    static boolean isDueAfterFailure(Instant asked, Instant now) {
        return now.isAfter(asked.plus(RETRY_WAIT)) || clockWasSetBack(asked, now);
    }

    private static boolean clockWasSetBack(Instant asked, Instant now) {
        return asked.isAfter(now.plus(RETRY_WAIT));
    }

    private static Instant newestPublication(Instant now) {
        ZonedDateTime time = now.atZone(FRANKFURT).with(SURELY_PUBLISHED);
        while (time.toInstant().isAfter(now) || WEEKEND.contains(time.getDayOfWeek())) {
            time = time.minusDays(1);
        }
        return time.toInstant();
    }
}
