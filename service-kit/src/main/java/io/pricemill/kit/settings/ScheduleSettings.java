package io.pricemill.kit.settings;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * When crawls start. The times are sorted and distinct, and there is at least one.
 *
 * @param healAfter null to let it follow from the times, as {@link Thresholds} says
 */
public record ScheduleSettings(
        ZoneId zone, List<LocalTime> at, @Nullable Duration healAfter) {

    public ScheduleSettings(ZoneId zone, List<LocalTime> at) {
        this(zone, at, null);
    }

    /** A time that daylight saving skips or repeats is still exactly one instant. */
    public Stream<Instant> slotsOn(LocalDate day) {
        return at.stream().map(time -> ZonedDateTime.of(day, time, zone).toInstant());
    }
}
