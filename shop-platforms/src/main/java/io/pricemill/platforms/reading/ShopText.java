package io.pricemill.platforms.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.model.PlainText;
import io.pricemill.model.offers.Offer;
import java.util.Currency;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The one place where a shop's text is cleaned and bounded. Blank text comes out as null. */
public final class ShopText {
    private static final int MAX_TITLE_LENGTH = 500;
    private static final int MAX_LABEL_LENGTH = 200;
    private static final int MAX_QUOTE_LENGTH = 80;
    private static final String OPTION_SEPARATOR = " – ";

    // Codes without minor units, such as XXX and XAU, are not money.
    private static final Set<String> CURRENCIES = Currency.getAvailableCurrencies().stream()
            .filter(currency -> currency.getDefaultFractionDigits() >= 0)
            .map(Currency::getCurrencyCode)
            .collect(Collectors.toUnmodifiableSet());

    private static final Map<String, String> UNOFFICIAL = Map.of("RUR", "RUB", "RMB", "CNY", "NTD", "TWD");

    private ShopText() {}

    /** A string or a number as text; null for any other value. */
    public static @Nullable String of(JsonNode value) {
        return value.isString() || value.isNumber() ? value.asString() : null;
    }

    /** Like {@link #of}, for sources that use HTML entities. */
    public static @Nullable String unescaped(JsonNode value) {
        String text = of(value);
        return text == null || text.indexOf('&') < 0 ? text : Parser.unescapeEntities(text, true);
    }

    public static @Nullable String title(@Nullable String text) {
        return line(text, MAX_TITLE_LENGTH);
    }

    /** A variant's title. Where it is too long the name gives way, because the option tells variants apart. */
    public static String title(String name, @Nullable String option) {
        String cleanOption = label(option);
        String suffix = cleanOption == null ? "" : OPTION_SEPARATOR + cleanOption;
        return PlainText.oneLine(name, MAX_TITLE_LENGTH - suffix.length()) + suffix;
    }

    /** A brand, an SKU, a barcode or an option. */
    public static @Nullable String label(@Nullable String text) {
        return line(text, MAX_LABEL_LENGTH);
    }

    /** An id that is too long ends in a digest of the whole, so that different ids stay different. */
    public static String id(String text) {
        String whole = StrayBreaks.outOfId(text);
        if (whole.length() <= Offer.MAX_ID_LENGTH) {
            return whole;
        }
        String digest = UUID.nameUUIDFromBytes(whole.getBytes(UTF_8)).toString();
        return PlainText.cut(whole, Offer.MAX_ID_LENGTH - digest.length()) + digest;
    }

    public static @Nullable String id(JsonNode value) {
        String text = of(value);
        String id = text == null ? "" : id(text);
        return id.isEmpty() ? null : id;
    }

    /** An ISO 4217 code, or null. */
    public static @Nullable String currency(@Nullable String text) {
        String code = text == null ? "" : text.strip().toUpperCase(Locale.ROOT);
        return CURRENCIES.contains(code) || UNOFFICIAL.containsKey(code) ? UNOFFICIAL.getOrDefault(code, code) : null;
    }

    /** A short excerpt for a message. */
    public static String quote(String text) {
        return '"' + PlainText.oneLine(text, MAX_QUOTE_LENGTH) + '"';
    }

    private static @Nullable String line(@Nullable String text, int limit) {
        String line = text == null ? "" : PlainText.oneLine(text, limit);
        return line.isEmpty() ? null : line;
    }
}
