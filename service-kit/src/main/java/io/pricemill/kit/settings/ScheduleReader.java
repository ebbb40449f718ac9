package io.pricemill.kit.settings;

import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code schedule} section. */
final class ScheduleReader {
    static final List<String> KEYS = List.of("zone", "at", "heal-after");

    private static final List<LocalTime> DEFAULT_TIMES = List.of(LocalTime.of(4, 0), LocalTime.of(18, 30));
    private static final int MOST_TIMES = 24 * 60;
    private static final Pattern TIME = Pattern.compile("(?<hour>[01]?\\d|2[0-3]):(?<minute>[0-5]\\d)(:00)?");

    private ScheduleReader() {}

    static ScheduleSettings read(Field field) {
        Section schedule = field.section(KEYS);
        ZoneId zone = schedule.get("zone").as(Codes::zone).orElseGet(ZoneId::systemDefault);
        Field at = schedule.get("at");
        if (at.isPresent() && at.items(MOST_TIMES).isEmpty()) {
            at.report("the list is empty. Give a time such as 04:00, or remove the key for 04:00 and 18:30.");
        }
        List<LocalTime> times = at.listOf(MOST_TIMES, ScheduleReader::time).orElse(DEFAULT_TIMES);
        Duration healAfter =
                schedule.get("heal-after").as(Durations.between("1m", "30d")).orElse(null);
        return new ScheduleSettings(zone, times.stream().distinct().sorted().toList(), healAfter);
    }

    private static LocalTime time(String text) {
        Matcher time = TIME.matcher(text);
        if (!time.matches()) {
            throw new BadValue("is not a time of day. Write one from 00:00 to 23:59, or a list like [04:00, 18:30].");
        }
        return LocalTime.of(Integer.parseInt(time.group("hour")), Integer.parseInt(time.group("minute")));
    }
}
