package io.pricemill.platforms.reading;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads amounts exactly. An absent or zero amount is empty; any other that is no price is {@link Unreadable}. */
public final class Amounts {
    private static final int MAX_WHOLE_DIGITS = 15;
    private static final int MAX_DECIMALS = 20;
    private static final Pattern PLAIN = Pattern.compile("\\d{1,30}(\\.\\d{1,30})?");

    private Amounts() {}

    /** A JSON number, or a string of digits with a dot for decimals. */
    public static Optional<BigDecimal> of(JsonNode value) {
        if (value.isMissingNode() || value.isNull()) {
            return Optional.empty();
        }
        if (value.isNumber()) {
            return bounded(value.decimalValue());
        }
        if (!value.isString()) {
            throw new Unreadable("the price is neither a number nor text");
        }
        return plain(value.asString().strip());
    }

    public static Optional<BigDecimal> plain(String text) {
        if (text.isEmpty()) {
            return Optional.empty();
        }
        if (!PLAIN.matcher(text).matches()) {
            throw notAPrice(text);
        }
        return bounded(new BigDecimal(text));
    }

    /** For an amount that an offer can do without, such as its former price. */
    public static @Nullable BigDecimal orNull(Supplier<Optional<BigDecimal>> amount) {
        try {
            return amount.get().orElse(null);
        } catch (Unreadable dispensable) {
            return null;
        }
    }

    public static Unreadable notAPrice(String text) {
        return new Unreadable(ShopText.quote(text) + " is not a usable price");
    }

    private static Optional<BigDecimal> bounded(BigDecimal amount) {
        if (amount.signum() == 0) {
            return Optional.empty();
        }
        long wholeDigits = (long) amount.precision() - amount.scale();
        if (amount.signum() < 0
                || wholeDigits > MAX_WHOLE_DIGITS
                || amount.stripTrailingZeros().scale() > MAX_DECIMALS) {
            throw notAPrice(amount.toString());
        }
        return Optional.of(amount);
    }
}
