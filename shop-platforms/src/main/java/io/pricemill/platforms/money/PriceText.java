package io.pricemill.platforms.money;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads the price in a short text as a shopper sees it. Not for machine-written numbers, where
 * {@code 1.250} is never a thousand.
 *
 * <p>A hint is the ISO code of the currency that the shop is expected to use. A text of more than
 * {@value #MAX_LENGTH} characters is prose, and holds no price.
 */
public final class PriceText {
    static final int MAX_LENGTH = 1000;

    private PriceText() {}

    /**
     * The first amount with a currency sign, or else the first number. A range gives its low end;
     * percentages, quantities and dates are passed over. A minus is not read. "Free" alone is zero.
     */
    public static Optional<BigDecimal> amount(String text, @Nullable String currencyHint) {
        String plain = plain(text);
        if (Words.FREE.has(plain.replace("!", "").strip())) {
            return Optional.of(BigDecimal.ZERO);
        }
        String hint = code(currencyHint);
        return price(plain, hint).flatMap(figure -> figure.amount(hint));
    }

    /**
     * The ISO code of the currency that the text names for its price. A sign that several currencies
     * share, such as {@code $} or {@code kr}, gives the hint if that is one of them.
     */
    public static Optional<String> currency(String text, @Nullable String currencyHint) {
        String hint = code(currencyHint);
        return sign(plain(text), hint).flatMap(sign -> sign.currency(hint));
    }

    /** Whether the text has a currency's symbol, code or name, even an ambiguous one. */
    public static boolean hasCurrencySign(String text) {
        return sign(plain(text), null).isPresent();
    }

    private static Optional<Figure> price(String plain, @Nullable String hint) {
        return PriceChoice.among(Figures.in(plain, hint), plain);
    }

    private static Optional<Sign> sign(String plain, @Nullable String hint) {
        List<Signs.Found> signs = Signs.in(plain);
        if (signs.isEmpty()) {
            return Optional.empty();
        }
        Optional<Sign> beside = price(plain, hint).map(Figure::sign);
        return beside.or(() -> signs.stream()
                .filter(found -> standsAlone(found, plain))
                .map(Signs.Found::sign)
                .findFirst());
    }

    /** Away from a number, only a symbol, an ISO code or the whole text names a currency. */
    private static boolean standsAlone(Signs.Found found, String plain) {
        String spelling = plain.substring(found.start(), found.end());
        boolean isSymbol = spelling.chars().anyMatch(c -> Character.getType(c) == Character.CURRENCY_SYMBOL);
        boolean isWholeText = found.start() == 0 && plain.substring(found.end()).matches("\\.?");
        boolean isCode = found.sign().fits(spelling);
        return isSymbol || (isCode && isWholeText) || (!found.sign().doubtful() && (isCode || isWholeText));
    }

    private static String plain(String text) {
        String plain = Letters.plain(text);
        return plain.length() > MAX_LENGTH ? "" : plain;
    }

    private static @Nullable String code(@Nullable String hint) {
        return hint == null ? null : hint.strip().toUpperCase(Locale.ROOT);
    }
}
