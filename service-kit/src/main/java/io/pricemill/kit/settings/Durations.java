package io.pricemill.kit.settings;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads lengths of time such as {@code 100ms}, {@code 1.5s}, {@code 2 s} and {@code 1m30s}. */
final class Durations {
    private static final String NUMBER = "(\\d+(?:\\.\\d+)?|\\.\\d+)";
    private static final Pattern BARE_NUMBER = Pattern.compile(NUMBER);
    private static final Pattern PART = Pattern.compile("\\G" + NUMBER + "\\h*([a-z]+)\\h*");
    private static final String CURE = "Write a number and a unit, such as 100ms, 2s, 1.5s, 5m or 1h.";

    private Durations() {}

    /** A parser for durations from {@code least} to {@code most}, both written as the operator would. */
    static Function<String, Duration> between(String least, String most) {
        return text -> {
            BigDecimal millis = millis(text);
            if (millis.compareTo(millis(least)) < 0) {
                throw new BadValue("is too short. Write at least " + least + ".");
            }
            if (millis.compareTo(millis(most)) > 0) {
                throw new BadValue("is too long. Write at most " + most + ".");
            }
            return Duration.ofMillis(millis.setScale(0, RoundingMode.CEILING).longValueExact());
        };
    }

    /** As the operator would write it, such as {@code 14h30m}. */
    static String write(Duration duration) {
        return duration.toString().substring("PT".length()).toLowerCase(Locale.ROOT);
    }

    private static BigDecimal millis(String text) {
        if (BARE_NUMBER.matcher(text).matches()) {
            if (new BigDecimal(text).signum() == 0) {
                return BigDecimal.ZERO;
            }
            throw new BadValue("has no unit, so it could be seconds or milliseconds. " + CURE);
        }
        String lower = text.toLowerCase(Locale.ROOT);
        BigDecimal total = BigDecimal.ZERO;
        int end = 0;
        for (Matcher part = PART.matcher(lower); part.find(); end = part.end()) {
            BigDecimal unit = BigDecimal.valueOf(unit(part.group(2)).toMillis());
            total = total.add(new BigDecimal(part.group(1)).multiply(unit));
        }
        if (end < lower.length()) {
            throw new BadValue("is not a duration. " + CURE);
        }
        return total;
    }

    private static Duration unit(String name) {
        return switch (name) {
            case "ms", "millisecond", "milliseconds" -> Duration.ofMillis(1);
            case "s", "sec", "secs", "second", "seconds" -> Duration.ofSeconds(1);
            case "m", "min", "mins", "minute", "minutes" -> Duration.ofMinutes(1);
            case "h", "hr", "hrs", "hour", "hours" -> Duration.ofHours(1);
            case "d", "day", "days" -> Duration.ofDays(1);
            default -> throw new BadValue("has an unknown unit. " + CURE);
        };
    }
}
