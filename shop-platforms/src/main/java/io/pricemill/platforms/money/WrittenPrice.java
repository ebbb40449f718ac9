package io.pricemill.platforms.money;

import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a price that markup or a feed gives as text. It should be plain, but is often formatted for shoppers. */
public final class WrittenPrice {
    private static final String CURRENCY = "(?:[A-Z]{0,3}\\p{Sc}|[A-Z]{3})?";
    private static final Pattern AMOUNT = Pattern.compile(CURRENCY + " ?(\\d(?:[\\d.,' ]*\\d)?) ?" + CURRENCY);
    private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern UNGROUPED = Pattern.compile("\\d+(?:[.,]\\d+)?");
    // Groups of two digits are Indian: 1,23,456.
    private static final Pattern GROUPED =
            Pattern.compile("([1-9]\\d{0,2}([.,' ])(?:\\d{2}(?=,)\\2|\\d{3}\\2)*\\d{3})(?:(?!\\2)[.,](\\d+))?");
    private static final Pattern ONE_NUMBER =
            Pattern.compile("[^\\d\\p{Pd}−]{0,8}\\d[\\d.,'\\h]{0,20}(?:,-)?[^\\d−-]{0,8}");
    // Nothing costs under a thousand of these with a fraction.
    private static final Set<String> DOT_GROUPS_THOUSANDS = Set.of("CLP", "COP", "IDR", "ISK", "PYG", "VND");
    private static final int USUAL_DECIMALS = 2;

    private WrittenPrice() {}

    /** Empty for zero. Throws {@link Unreadable} rather than guess. */
    public static Optional<BigDecimal> parse(String text, @Nullable String currency) {
        Matcher amount = AMOUNT.matcher(Objects.requireNonNullElse(ShopText.label(text), ""));
        if (!amount.matches()) {
            return withLocalSign(text, currency);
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

    /** One number with a sign such as "zł" or "Rs.". */
    private static Optional<BigDecimal> withLocalSign(String text, @Nullable String currency) {
        if (!ONE_NUMBER.matcher(text.strip()).matches() || !PriceText.hasCurrencySign(text)) {
            throw Amounts.notAPrice(text);
        }
        BigDecimal amount = PriceText.amount(text, currency).orElseThrow(() -> Amounts.notAPrice(text));
        return Amounts.plain(amount.toPlainString());
    }

    // 12,000 won can only be thousands, and 12.500 dinars only decimals.
    private static String settledByCurrency(String number, @Nullable String currency) {
        int decimals = currency == null
                ? USUAL_DECIMALS
                : Currency.getInstance(currency).getDefaultFractionDigits();
        if (decimals == 0 && number.contains(",")) {
            return number.replace(",", "");
        }
        if (currency != null && DOT_GROUPS_THOUSANDS.contains(currency)) {
            return number.replaceAll("[.,]", "");
        }
        if (decimals == 3 && number.contains(".")) {
            return number;
        }
        throw new Unreadable("the price " + ShopText.quote(number)
                + " could hold either thousands or decimals; it needs two decimals or no mark");
    }
}
