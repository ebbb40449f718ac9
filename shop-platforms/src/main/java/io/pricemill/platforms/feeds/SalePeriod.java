package io.pricemill.platforms.feeds;

import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** When a sale price applies. A date alone is the whole day, and a time without an offset is in UTC. */
record SalePeriod(Instant start, Instant end) {
    private static final Pattern MOMENT =
            Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)(?:[T ](\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?) ?(Z|[+-][\\d:]+)?)?");

    /** Throws {@link Unreadable} for anything but ISO 8601: the order of day and month would be a guess. */
    static SalePeriod parse(String text) {
        String[] ends = text.toUpperCase(Locale.ROOT).split("/", -1);
        try {
            if (ends.length == 2) {
                return new SalePeriod(moment(ends[0], LocalTime.MIN), moment(ends[1], LocalTime.MAX));
            }
        } catch (DateTimeException notADate) {
            throw notAPeriod(text);
        }
        throw notAPeriod(text);
    }

    boolean contains(Instant moment) {
        return !moment.isBefore(start) && !moment.isAfter(end);
    }

    private static Instant moment(String text, LocalTime unstated) {
        Matcher parts = MOMENT.matcher(text.strip());
        if (!parts.matches()) {
            throw new DateTimeException(text);
        }
        return LocalDate.parse(parts.group(1))
                .atTime(parts.group(2) == null ? unstated : LocalTime.parse(parts.group(2)))
                .toInstant(ZoneOffset.of(Objects.requireNonNullElse(parts.group(3), "Z")));
    }

    private static Unreadable notAPeriod(String text) {
        return new Unreadable("the sale's dates " + ShopText.quote(text) + " are not like 2026-03-01/2026-03-14");
    }
}
