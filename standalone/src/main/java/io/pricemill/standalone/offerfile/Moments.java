package io.pricemill.standalone.offerfile;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a date with or without a time and a zone, as spreadsheets and programs write it. */
final class Moments {
    private static final Pattern TIME = Pattern.compile("(?:,? (?:AT )?|T)(?:(?<before>오전|오후) ?)?"
            + "(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?"
            + "(?: ?(?<after>[AP])\\.?M\\.?)? ?(?<zone>Z|(?:UTC|GMT)?[-+]\\d\\d?(?::?\\d\\d)?|UTC|GMT)?$");
    private static final Set<String> AFTERNOON = Set.of("P", "오후");
    private static final Pattern UNIX_SECONDS = Pattern.compile("1\\d{9}(?:[.,]\\d{1,9})?");
    private static final Pattern UNIX_MILLIS = Pattern.compile("1\\d{12}");
    private static final Pattern DAY_NUMBER = Pattern.compile("[3-6]\\d{4}(?:[.,]\\d+)?");
    private static final LocalDateTime DAY_ZERO = LocalDateTime.parse("1899-12-30T00:00");
    private static final Instant EARLIEST = Instant.parse("1990-01-01T00:00:00Z");
    private static final Duration DAY = Duration.ofDays(1);

    private final Dates dates;
    private final ZoneId zone;
    private final Instant latest;

    Moments(Dates dates, ZoneId zone, Instant now) {
        this.dates = dates;
        this.zone = zone;
        this.latest = now.plus(DAY);
    }

    /** Takes every cell of the file before the first is read. */
    void learnFrom(String cell) {
        dates.learnFrom(TIME.matcher(plain(cell)).replaceFirst(""));
    }

    /** To the microsecond, as the database keeps it. Throws {@link Unreadable} rather than guess. */
    Instant read(String cell) {
        Instant at = parse(plain(cell))
                .orElseThrow(() -> new Unreadable(ShopText.quote(cell)
                        + " is not a date. Write one such as 2024-01-31, 2024-01-31 18:30 or 2024-01-31T18:30:00Z"));
        if (at.isBefore(EARLIEST) || at.isAfter(latest)) {
            throw new Unreadable("the date %s is %s. Correct it, or name the order of its parts with --date-order"
                    .formatted(ShopText.quote(cell), at.isAfter(latest) ? "in the future" : "before 1990"));
        }
        return at.truncatedTo(ChronoUnit.MICROS);
    }

    private Optional<Instant> parse(String text) {
        Matcher time = TIME.matcher(text);
        if (!time.find()) {
            return counted(text)
                    .or(() -> dates.read(text).map(day -> day.atStartOfDay(zone).toInstant()));
        }
        try {
            ZoneId own = time.group("zone") == null ? zone : ZoneId.of(time.group("zone"));
            LocalTime clock = timeOfDay(time);
            return dates.read(text.substring(0, time.start()))
                    .map(day -> day.atTime(clock).atZone(own).toInstant());
        } catch (DateTimeException noSuchTime) {
            return Optional.empty();
        }
    }

    /** A Unix time, or the number of days that a spreadsheet shows for a date in a cell without a format. */
    private Optional<Instant> counted(String text) {
        if (UNIX_SECONDS.matcher(text).matches()) {
            return Optional.of(Instant.EPOCH.plus(Duration.parse("PT" + text + "S")));
        }
        if (UNIX_MILLIS.matcher(text).matches()) {
            return Optional.of(Instant.ofEpochMilli(Long.parseLong(text)));
        }
        if (!DAY_NUMBER.matcher(text).matches()) {
            return Optional.empty();
        }
        long seconds = Math.round(Double.parseDouble(text.replace(',', '.')) * DAY.toSeconds());
        return Optional.of(DAY_ZERO.plusSeconds(seconds).atZone(zone).toInstant());
    }

    private static LocalTime timeOfDay(Matcher time) {
        int hour = Integer.parseInt(time.group("hour"));
        String half = time.group("before") == null ? time.group("after") : time.group("before");
        if (half != null && hour <= 12) {
            hour = hour % 12 + (AFTERNOON.contains(half) ? 12 : 0);
        }
        String nanos = (requireNonNullElse(time.group("fraction"), "") + "000000000").substring(0, 9);
        return LocalTime.of(
                hour,
                Integer.parseInt(time.group("minute")),
                Integer.parseInt(requireNonNullElse(time.group("second"), "0")),
                Integer.parseInt(nanos));
    }

    private static String plain(String cell) {
        return Normalizer.normalize(cell, Normalizer.Form.NFKC).toUpperCase(Locale.ROOT);
    }
}
