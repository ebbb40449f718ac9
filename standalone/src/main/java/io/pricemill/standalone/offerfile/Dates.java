package io.pricemill.standalone.offerfile;

import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one file's dates, and learns from them whether its {@code 01/02/2024} is in January or February. */
final class Dates {
    private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4})[-/.년年] ?(\\d\\d?)[-/.월月] ?(\\d\\d?)[.일日]?");
    private static final Pattern COMPACT = Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)");
    private static final Pattern NUMBERS = Pattern.compile("(\\d\\d?)([-/.]) ?(\\d\\d?)\\2 ?(\\d{4}|\\d\\d?)\\.?");
    private static final String WEEKDAY = "(?:(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*,? )?";
    private static final String DAY = "(?<day>\\d\\d?)(?:ST|ND|RD|TH|\\.)?";
    private static final String MONTH = "(?<month>[A-Z]{3,9})\\.?";
    private static final String YEAR = ",?[- /](?<year>\\d{4}|\\d\\d)";
    private static final List<Pattern> WORDED = List.of(
            Pattern.compile(WEEKDAY + DAY + "[- /]" + MONTH + YEAR),
            Pattern.compile(WEEKDAY + MONTH + "[- /]" + DAY + YEAR));

    private final @Nullable DateOrder given;
    private final int nextYear;
    private final Set<DateOrder> fittingAll = EnumSet.allOf(DateOrder.class);

    Dates(@Nullable DateOrder given, Instant now) {
        this.given = given;
        this.nextYear = now.atZone(ZoneOffset.UTC).getYear() + 1;
    }

    /** Takes every date of the file before the first is read. */
    void learnFrom(String text) {
        Matcher numbers = NUMBERS.matcher(text);
        if (numbers.matches() && !fitting(numbers).isEmpty()) {
            fittingAll.retainAll(fitting(numbers));
        }
    }

    /** Takes upper case. Empty for what is no date; throws {@link Unreadable} for one that could be two. */
    Optional<LocalDate> read(String text) {
        for (Pattern pattern : List.of(YEAR_FIRST, COMPACT)) {
            Matcher parts = pattern.matcher(text);
            if (parts.matches()) {
                return DateOrder.YMD.read(parts.group(1), parts.group(2), parts.group(3));
            }
        }
        Matcher numbers = NUMBERS.matcher(text);
        if (numbers.matches()) {
            return given == null ? settled(numbers) : inOrder(given, numbers);
        }
        return WORDED.stream()
                .map(pattern -> pattern.matcher(text))
                .filter(Matcher::matches)
                .findFirst()
                .flatMap(Dates::worded);
    }

    private Optional<LocalDate> settled(Matcher numbers) {
        String quoted = ShopText.quote(numbers.group());
        if (fittingAll.isEmpty()) {
            throw new Unreadable("the date " + quoted + " is among dates that put day and month in different orders."
                    + " Write them all as 2024-01-31");
        }
        List<LocalDate> readings = fittingAll.stream()
                .flatMap(order -> inOrder(order, numbers).stream())
                .distinct()
                .toList();
        if (readings.size() > 1) {
            throw new Unreadable("the date %s could be %s or %s. Add --date-order dmy, mdy or ymd"
                    .formatted(quoted, readings.get(0), readings.get(1)));
        }
        return readings.stream().findFirst();
    }

    /** No country puts the month first between dots, and 31.01.24 is not in 2031 while that is years away. */
    private List<DateOrder> fitting(Matcher numbers) {
        return Stream.of(DateOrder.values())
                .filter(order -> order != DateOrder.MDY || !numbers.group(2).equals("."))
                .filter(order -> inOrder(order, numbers)
                        .filter(day -> day.getYear() <= nextYear)
                        .isPresent())
                .toList();
    }

    private static Optional<LocalDate> inOrder(DateOrder order, Matcher numbers) {
        return order.read(numbers.group(1), numbers.group(3), numbers.group(4));
    }

    private static Optional<LocalDate> worded(Matcher parts) {
        return Stream.of(Month.values())
                .filter(month -> month.name().startsWith(parts.group("month").toUpperCase(Locale.ROOT)))
                .findFirst()
                .flatMap(month -> DateOrder.YMD.read(
                        parts.group("year"), Integer.toString(month.getValue()), parts.group("day")));
    }
}
