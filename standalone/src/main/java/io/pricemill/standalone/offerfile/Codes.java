package io.pricemill.standalone.offerfile;

import io.pricemill.platforms.tables.Row;
import io.pricemill.standalone.offerfile.Remarks.Warning;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Mends, or leaves out, the codes that a spreadsheet has taken for numbers. The matcher checks the check digit. */
final class Codes {
    private static final int EAN_8 = 8;
    private static final int UPC = 12;
    private static final Pattern WHOLE_NUMBER = Pattern.compile("(\\d+)(?:[.,]0{1,2})?");
    private static final Pattern SCIENTIFIC = Pattern.compile("(\\d)[.,](\\d+)[eE]\\+(\\d\\d)");

    private Codes() {}

    static @Nullable String barcode(String cell, Consumer<Warning> warn) {
        if (Row.isRounded(cell)) {
            String digits = allDigits(cell);
            if (digits == null) {
                warn.accept(Warning.ROUNDED_BARCODE);
            }
            return digits == null ? null : padded(digits, warn);
        }
        Matcher number = WHOLE_NUMBER.matcher(cell);
        return number.matches() ? padded(number.group(1), warn) : cell;
    }

    /** Rounded codes of different things are equal, so they would match what they should not. */
    static @Nullable String partNumber(String cell, Consumer<Warning> warn) {
        if (Row.isRounded(cell)) {
            warn.accept(Warning.ROUNDED_PART_NUMBER);
            return null;
        }
        return cell;
    }

    /** {@code 4.006381333931E+12} has lost nothing. */
    private static @Nullable String allDigits(String cell) {
        Matcher number = SCIENTIFIC.matcher(cell);
        boolean isWhole = number.matches() && number.group(2).length() == Integer.parseInt(number.group(3));
        return isWhole ? number.group(1) + number.group(2) : null;
    }

    private static String padded(String digits, Consumer<Warning> warn) {
        int length = digits.length();
        if (length < EAN_8 - 1 || length == EAN_8 || length >= UPC) {
            return digits;
        }
        warn.accept(Warning.SHORT_BARCODE);
        return "0".repeat((length < EAN_8 ? EAN_8 : UPC) - length) + digits;
    }
}
