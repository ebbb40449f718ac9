package io.pricemill.kit.settings;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads counts and shares. */
final class Numbers {
    // Commas and points are refused: 20,000 and 20.000 mean different things in different countries.
    private static final Pattern WHOLE = Pattern.compile("\\d+(_\\d{3})*");
    private static final Pattern SHARE = Pattern.compile("(?<number>\\d+(\\.\\d+)?|\\.\\d+)\\h*(?<percent>%)?");

    private Numbers() {}

    static Function<String, Integer> countUpTo(int most) {
        return text -> {
            if (WHOLE.matcher(text).matches()) {
                var count = new BigInteger(text.replace("_", ""));
                if (count.signum() > 0 && count.compareTo(BigInteger.valueOf(most)) <= 0) {
                    return count.intValueExact();
                }
            }
            throw new BadValue("is not a whole number from 1 to " + most + ". Write digits only, such as 20000.");
        };
    }

    static BigDecimal share(String text) {
        Matcher parts = SHARE.matcher(text);
        if (parts.matches()) {
            var number = new BigDecimal(parts.group("number"));
            BigDecimal share = parts.group("percent") == null ? number : number.movePointLeft(2);
            if (share.compareTo(BigDecimal.ONE) <= 0) {
                return share.stripTrailingZeros();
            }
        }
        throw new BadValue("is not a share from 0 to 1. Write it like 0.8 or 80%.");
    }
}
