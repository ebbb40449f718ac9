package io.pricemill.monitor.schedule;

import io.pricemill.kit.settings.ScheduleSettings;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;

/** The daily slots. A time that daylight saving skips or repeats is still exactly one instant. */
public record Schedule(ScheduleSettings settings) {
    private static final Duration CLOCK_TOLERANCE = Duration.ofDays(1);

    /**
     * Whether a shop whose last run ended then is due. So slots missed while the machine was off are made up once, and
     * a slot that passed during a run is skipped.
     */
    public boolean isDue(Instant lastRunEnded, Instant now) {
        // A run from the future means that the clock was wrong, and must not suspend the shop until then.
        return !nextAfter(lastRunEnded).isAfter(now) || lastRunEnded.isAfter(now.plus(CLOCK_TOLERANCE));
    }

    public Instant nextAfter(Instant time) {
        LocalDate day = LocalDate.ofInstant(time, settings.zone());
        return day.minusDays(1)
                .datesUntil(day.plusDays(3))
                .flatMap(settings::slotsOn)
                .filter(slot -> slot.isAfter(time))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }
}
