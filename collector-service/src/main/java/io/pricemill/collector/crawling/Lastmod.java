package io.pricemill.collector.crawling;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** Reads a sitemap's {@code lastmod}. */
final class Lastmod {
    private static final ZoneOffset LAST_ZONE_ON_EARTH = ZoneOffset.ofHours(-12);
    private static final DateTimeFormatter FORMAT = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .optionalStart()
            .appendLiteral('T')
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .optionalEnd()
            .appendPattern("[XXX][XX]")
            .toFormatter(Locale.ROOT);

    private Lastmod() {}

    /** The latest moment that it can stand for; empty if it is no date. */
    static Optional<Instant> latestMeaning(String lastmod) {
        try {
            TemporalAccessor parsed = FORMAT.parse(lastmod.replace(' ', 'T'));
            LocalDate day = LocalDate.from(parsed);
            LocalTime time = parsed.query(TemporalQueries.localTime());
            // Generators pad a bare date with midnight, in a zone that need not be the shop's.
            if (time == null || time.equals(LocalTime.MIDNIGHT)) {
                return Optional.of(day.plusDays(1).atStartOfDay().toInstant(LAST_ZONE_ON_EARTH));
            }
            ZoneOffset zone = Objects.requireNonNullElse(parsed.query(TemporalQueries.offset()), LAST_ZONE_ON_EARTH);
            return Optional.of(day.atTime(time).toInstant(zone));
        } catch (DateTimeException notADate) {
            return Optional.empty();
        }
    }
}
