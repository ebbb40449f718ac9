package io.pricemill.standalone.offerfile;

import io.pricemill.platforms.money.PriceText;
import io.pricemill.platforms.money.WrittenPrice;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Currency;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one file's prices, and learns from them whether its {@code 1.299} is about one or about a thousand. */
final class Prices {
    private static final Set<String> UNSTATED = Set.of("-", "–", "—", "n/a", "#n/a", "na", "nan", "null", "none");
    private static final Pattern PLAIN = Pattern.compile("\\d{1,12}(?:\\.\\d\\d?)?|\\d\\.\\d+[eE]\\+0\\d");
    private static final Pattern AMBIGUOUS = Pattern.compile("[^\\d-]{0,8}([1-9]\\d{0,2}[.,]\\d{3})[^\\d-]{0,8}");
    private static final Pattern DECIMAL_MARK = Pattern.compile("\\d([.,])\\d\\d?\\D*$");

    private final boolean assumesPoint;
    private final String cure;
    private boolean sawDecimalPoint;
    private boolean sawDecimalComma;

    /**
     * What a row says of its price.
     *
     * @param ambiguous in place of an amount, a number for {@link #settle}
     */
    record Price(
            @Nullable BigDecimal amount,
            @Nullable String currency,
            @Nullable String ambiguous) {}

    Prices(char separator) {
        // Spreadsheets that write decimal commas separate with semicolons.
        this(separator == ',', "Write one such as 12.50, or leave it empty");
    }

    private Prices(boolean assumesPoint, String cure) {
        this.assumesPoint = assumesPoint;
        this.cure = cure;
    }

    /** Takes the decimal mark from the prices alone. */
    static Prices assumingNothing() {
        return new Prices(false, "Write one such as 12.50");
    }

    /** Zero is no price. Throws {@link Unreadable} for what is no price or no currency. */
    Price read(@Nullable String text, @Nullable String currencyCell) {
        return read(text, currencyCell, null);
    }

    /** With the currency of a row that names none. */
    Price read(@Nullable String text, @Nullable String currencyCell, @Nullable String usual) {
        String stated = Optional.ofNullable(currencyCell).map(Prices::currency).orElse(usual);
        if (text != null && PLAIN.matcher(text).matches()) {
            sawDecimalPoint |= text.contains(".");
            var amount = new BigDecimal(text);
            return new Price(amount.signum() == 0 ? null : amount, stated, null);
        }
        if (text == null || isUnstated(text)) {
            return new Price(null, stated, null);
        }
        return formatted(Normalizer.normalize(text, Normalizer.Form.NFKC), stated);
    }

    private Price formatted(String text, @Nullable String stated) {
        String currency = PriceText.currency(text, stated).orElse(stated);
        Matcher ambiguous = AMBIGUOUS.matcher(text);
        if (ambiguous.matches() && (ambiguous.group(1).equals(text) || PriceText.hasCurrencySign(text))) {
            String number = ambiguous.group(1);
            boolean hasNoCents =
                    currency != null && Currency.getInstance(currency).getDefaultFractionDigits() == 0;
            return hasNoCents ? new Price(thousands(number), currency, null) : new Price(null, currency, number);
        }
        BigDecimal amount = amount(text, currency);
        Matcher mark = DECIMAL_MARK.matcher(text);
        if (mark.find()) {
            sawDecimalPoint |= mark.group(1).equals(".");
            sawDecimalComma |= mark.group(1).equals(",");
        }
        return new Price(amount, currency, null);
    }

    private @Nullable BigDecimal amount(String text, @Nullable String currency) {
        try {
            return WrittenPrice.parse(text, currency).orElse(null);
        } catch (Unreadable flaw) {
            throw new Unreadable(Amounts.notAPrice(text).problem() + ". " + cure);
        }
    }

    /** Reads a number such as {@code 1.299} after every row. Throws {@link Unreadable} if the file gave no clue. */
    BigDecimal settle(String number) {
        DecimalMark mark = decimalMark()
                .orElseThrow(() -> new Unreadable("the price " + ShopText.quote(number)
                        + " could hold either thousands or decimals. Write it with two decimals, or with no mark"));
        return withMark(number, mark);
    }

    /** As far as the rows so far have shown it. */
    Optional<DecimalMark> decimalMark() {
        if (sawDecimalComma) {
            return sawDecimalPoint ? Optional.empty() : Optional.of(DecimalMark.COMMA);
        }
        return sawDecimalPoint || assumesPoint ? Optional.of(DecimalMark.POINT) : Optional.empty();
    }

    static BigDecimal withMark(String number, DecimalMark mark) {
        boolean hasDecimals = number.contains(mark == DecimalMark.POINT ? "." : ",");
        return hasDecimals ? new BigDecimal(number.replace(',', '.')) : thousands(number);
    }

    private static BigDecimal thousands(String number) {
        return new BigDecimal(number.replace(",", "").replace(".", ""));
    }

    /** A sign that many currencies share, such as {@code $}, names none. */
    private static @Nullable String currency(String cell) {
        String code = ShopText.currency(cell);
        if (code != null || isUnstated(cell)) {
            return code;
        }
        if (!PriceText.hasCurrencySign(cell)) {
            throw new Unreadable(ShopText.quote(cell) + " is not a currency. Write a code such as USD or KRW");
        }
        return PriceText.currency(cell, null).orElse(null);
    }

    static boolean isUnstated(String cell) {
        return UNSTATED.contains(cell.toLowerCase(Locale.ROOT));
    }
}
