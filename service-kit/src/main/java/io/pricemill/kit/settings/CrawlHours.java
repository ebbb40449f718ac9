package io.pricemill.kit.settings;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;

/** The part of each day in which a shop may be asked. It includes its start, not its end, and may cross midnight. */
public record CrawlHours(LocalTime from, LocalTime until, ZoneId zone) {

    public CrawlHours {
        if (from.equals(until)) {
            throw new IllegalArgumentException("crawl hours must end at another time than they start");
        }
    }

    public boolean contains(Instant moment) {
        return nextOpening(moment).equals(moment);
    }

    /** The first instant within the hours that is not before {@code moment}: itself, if they are open. */
    public Instant nextOpening(Instant moment) {
        for (LocalDate day = LocalDate.ofInstant(moment, zone).minusDays(1); ; day = day.plusDays(1)) {
            Instant opens = ZonedDateTime.of(day, from, zone).toInstant();
            Instant closes = ZonedDateTime.of(until.isAfter(from) ? day : day.plusDays(1), until, zone)
                    .toInstant();
            // A change of the clocks can swallow one day's hours whole.
            if (moment.isBefore(closes) && opens.isBefore(closes)) {
                return moment.isBefore(opens) ? opens : moment;
            }
        }
    }

    @Override
    public String toString() {
        return from + "-" + until + " " + zone;
    }
}
