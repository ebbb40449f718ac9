package io.pricemill.matcher.matching;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** GTINs that can be trusted to name one thing everywhere. */
final class Barcodes {
    private static final int DIGITS = 14;
    private static final Pattern GTIN = Pattern.compile("\\d{8}|\\d{12,14}");

    // GS1 leaves these prefixes of the padded form to each shop: 02, 04 and 20 to 29, and 0 and 2 for eight digits.
    private static final Pattern IN_STORE = Pattern.compile("\\d(?:02|04|2)\\d+|0{6}[02]\\d+");

    private Barcodes() {}

    /** The code padded to 14 digits, if its check digit is right and it is not for one shop's own use. */
    static Optional<String> valid(@Nullable String text) {
        String digits = text == null ? "" : text.replaceAll("[ -]", "");
        if (!GTIN.matcher(digits).matches()) {
            return Optional.empty();
        }
        String padded = "0".repeat(DIGITS - digits.length()) + digits;
        int sum = 0;
        for (int place = 0; place < DIGITS; place++) {
            sum += (padded.charAt(place) - '0') * (place % 2 == 0 ? 3 : 1);
        }
        return sum % 10 == 0 && !IN_STORE.matcher(padded).matches() ? Optional.of(padded) : Optional.empty();
    }
}
