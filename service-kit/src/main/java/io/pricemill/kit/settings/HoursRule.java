package io.pricemill.kit.settings;

import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code hours} and {@code zone} keys, each of which a shop may override without the other. */
record HoursRule(Span span, ZoneId zone) {
    private static final String TIME = "((?:[01]?\\d|2[0-3]):[0-5]\\d|24:00)";
    private static final Pattern SPAN = Pattern.compile(TIME + "\\h*[-–—~]\\h*" + TIME);
    private static final String CURE = "Write them like 01:00-06:00 or 22:00-05:00, or write any.";
    private static final Span ALL_DAY = new Span(LocalTime.MIDNIGHT, LocalTime.MIDNIGHT);

    record Span(LocalTime from, LocalTime until) {}

    static HoursRule anyTime(ZoneId zone) {
        return new HoursRule(ALL_DAY, zone);
    }

    HoursRule with(Field hoursKey, Field zoneKey) {
        Optional<Span> ownSpan = hoursKey.as(HoursRule::parse);
        return new HoursRule(ownSpan.orElse(span), zoneKey.as(Codes::zone).orElse(zone));
    }

    @Nullable
    CrawlHours hours() {
        return span.equals(ALL_DAY) ? null : new CrawlHours(span.from(), span.until(), zone);
    }

    private static Span parse(String text) {
        if (text.equalsIgnoreCase("any")) {
            return ALL_DAY;
        }
        Matcher times = SPAN.matcher(text);
        if (!times.matches()) {
            throw new BadValue("is not two times of day. " + CURE);
        }
        var span = new Span(time(times.group(1)), time(times.group(2)));
        boolean wholeDay = times.group(2).equals("24:00") && span.equals(ALL_DAY);
        if (span.from().equals(span.until()) && !wholeDay) {
            throw new BadValue("ends when it starts, which could mean never or always. " + CURE);
        }
        return span;
    }

    private static LocalTime time(String text) {
        int colon = text.indexOf(':');
        int hour = Integer.parseInt(text.substring(0, colon));
        return LocalTime.MIDNIGHT.plusHours(hour).plusMinutes(Integer.parseInt(text.substring(colon + 1)));
    }
}
