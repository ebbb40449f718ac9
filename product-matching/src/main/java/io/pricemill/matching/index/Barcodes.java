package io.pricemill.matching.index;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** GTINs that can name one thing everywhere. */
public final class Barcodes {
    public static final long NONE = 0;

    private static final Pattern GTIN = Pattern.compile("\\d{8}|\\d{12,14}");
    // GS1 leaves these prefixes of the padded form to each shop: 02, 04 and 20 to 29, and 0 and 2 for eight digits.
    private static final Pattern IN_STORE = Pattern.compile("\\d(?:02|04|2)\\d+|0{6}[02]\\d+");
    private static final Pattern FILLER = Pattern.compile("0*(?:(\\d)\\1{6,}\\d|1234567\\d+)");
    private static final int DIGITS = 14;

    private Barcodes() {}

    /** {@link #NONE} unless its check digit is right and it is neither a filler nor for one shop's own use. */
    public static long valid(@Nullable String text) {
        String digits = text == null ? "" : text.replace(" ", "").replace("-", "");
        if (digits.isEmpty() || !GTIN.matcher(digits).matches()) {
            return NONE;
        }
        String padded = "0".repeat(DIGITS - digits.length()) + digits;
        int sum = 0;
        for (int place = 0; place < DIGITS; place++) {
            sum += (padded.charAt(place) - '0') * (place % 2 == 0 ? 3 : 1);
        }
        boolean valid = sum % 10 == 0
                && !IN_STORE.matcher(padded).matches()
                && !FILLER.matcher(padded).matches();
        return valid ? Long.parseLong(padded) : NONE;
    }

    /** As an EAN-13 is printed. */
    public static String written(long barcode) {
        String digits = Long.toString(barcode);
        return "0".repeat(Math.max(0, (digits.length() <= 8 ? 8 : 13) - digits.length())) + digits;
    }
}
