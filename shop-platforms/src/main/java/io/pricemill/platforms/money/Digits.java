package io.pricemill.platforms.money;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a number's decimal mark from its grouping marks. */
final class Digits {
    private static final char ARABIC_DECIMAL_MARK = '٫';
    private static final Pattern NOT_A_DIGIT = Pattern.compile("\\D");

    /** Plain, in threes, or in the Indian twos before a last three; always with one kind of mark. */
    private static final Pattern WHOLE_NUMBER =
            Pattern.compile("\\d*|\\d{1,4}(\\D)(?:(?:\\d{3}\\1)*|(?:\\d{2}\\1)+)\\d{3}");

    /** Currencies priced in thousandths, where 1.250 is one and a quarter. */
    private static final Set<String> THOUSANDTHS_AFTER_POINT = Set.of("BHD", "JOD", "KWD", "LYD", "OMR", "TND");

    private static final Set<String> THOUSANDTHS_AFTER_COMMA = Set.of("LYD", "TND");

    private Digits() {}

    /** The value, or nothing where the marks fit no way of writing a number, as in a date. */
    static Optional<BigDecimal> value(String written, @Nullable String currency) {
        int mark = lastMark(written);
        boolean hasFraction = mark >= 0 && isDecimalMark(written, mark, currency);
        String whole = hasFraction ? written.substring(0, mark) : written;
        if (!WHOLE_NUMBER.matcher(whole).matches()) {
            return Optional.empty();
        }
        String fraction = hasFraction ? "." + written.substring(mark + 1) : "";
        return Optional.of(new BigDecimal(NOT_A_DIGIT.matcher(whole).replaceAll("") + fraction));
    }

    /** Whether the number ends in one or two decimals, which no grouping can explain. */
    static boolean hasCents(String written) {
        int mark = lastMark(written);
        return mark >= 0 && written.length() - mark <= 3;
    }

    static boolean hasMarks(String written) {
        return lastMark(written) >= 0;
    }

    private static boolean isDecimalMark(String written, int position, @Nullable String currency) {
        char mark = written.charAt(position);
        if (mark != '.' && mark != ',') {
            return mark == ARABIC_DECIMAL_MARK || (mark == '\'' && hasCents(written));
        }
        String before = written.substring(0, position);
        if (written.length() - position - 1 != 3) {
            return true;
        }
        if (hasMarks(before)) {
            return before.indexOf(mark) < 0;
        }
        if (before.isEmpty() || before.startsWith("0") || before.length() > 3) {
            return true;
        }
        Set<String> inThousandths = mark == '.' ? THOUSANDTHS_AFTER_POINT : THOUSANDTHS_AFTER_COMMA;
        return currency != null && inThousandths.contains(currency);
    }

    private static int lastMark(String written) {
        int position = written.length() - 1;
        while (position >= 0 && Character.isDigit(written.charAt(position))) {
            position--;
        }
        return position;
    }
}
