package io.pricemill.platforms.markup;

import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a price that markup gives as text. It should be plain, but is often formatted for shoppers. */
final class WrittenPrice {
    private static final String CURRENCY = "(?:[A-Z]{0,3}\\p{Sc}|[A-Z]{3})?";
    private static final Pattern AMOUNT = Pattern.compile(CURRENCY + " ?(\\d(?:[\\d.,' ]*\\d)?) ?" + CURRENCY);
    private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern UNGROUPED = Pattern.compile("\\d+(?:[.,]\\d+)?");
    // Groups of two digits are Indian: 1,23,456.
    private static final Pattern GROUPED =
            Pattern.compile("([1-9]\\d{0,2}([.,' ])(?:\\d{2}(?=,)\\2|\\d{3}\\2)*\\d{3})(?:(?!\\2)[.,](\\d+))?");
    private static final int USUAL_DECIMALS = 2;

    private WrittenPrice() {}

    /** Empty for zero. Throws {@link Unreadable} rather than guess. */
    static Optional<BigDecimal> parse(String text, @Nullable String currency) {
        Matcher amount = AMOUNT.matcher(Objects.requireNonNullElse(ShopText.label(text), ""));
        if (!amount.matches()) {
            throw Amounts.notAPrice(text);
        }
        String number = amount.group(1);
        if (AMBIGUOUS.matcher(number).matches()) {
            return Amounts.plain(settledByCurrency(number, currency));
        }
        if (UNGROUPED.matcher(number).matches()) {
            return Amounts.plain(number.replace(',', '.'));
        }
        Matcher grouped = GROUPED.matcher(number);
        if (!grouped.matches()) {
            throw Amounts.notAPrice(text);
        }
        String whole = grouped.group(1).replace(grouped.group(2), "");
        return Amounts.plain(grouped.group(3) == null ? whole : whole + "." + grouped.group(3));
    }

    // 12,000 won can only be thousands, and 12.500 dinars only decimals.
    private static String settledByCurrency(String number, @Nullable String currency) {
        int decimals = currency == null
                ? USUAL_DECIMALS
                : Currency.getInstance(currency).getDefaultFractionDigits();
        if (decimals == 0 && number.contains(",")) {
            return number.replace(",", "");
        }
        if (decimals == 3 && number.contains(".")) {
            return number;
        }
        throw new Unreadable("the price " + ShopText.quote(number) + " could hold either thousands or decimals");
    }
}
