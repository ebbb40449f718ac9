package io.pricemill.monitor.schedule;

import io.pricemill.kit.settings.ScheduleSettings;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.Comparator;

/** The daily slots. A time that daylight saving skips or repeats is still exactly one instant. */
public record Schedule(ScheduleSettings settings) {

    /**
     * Whether a shop whose last run ended then is due. So slots missed while the machine was off are made up once, and
     * a slot that passed during a run is skipped.
     */
    public boolean isDue(Instant lastRunEnded, Instant now) {
        return !nextAfter(lastRunEnded).isAfter(now);
    }

    public Instant nextAfter(Instant time) {
        LocalDate day = LocalDate.ofInstant(time, settings.zone());
        return day.minusDays(1)
                .datesUntil(day.plusDays(3))
                .flatMap(date -> settings.at().stream()
                        .map(at -> ZonedDateTime.of(date, at, settings.zone()).toInstant()))
                .filter(slot -> slot.isAfter(time))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }
}
