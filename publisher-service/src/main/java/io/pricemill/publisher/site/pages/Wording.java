package io.pricemill.publisher.site.pages;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The site's own words in one language, for templates and scripts alike.
 *
 * @param locale how numbers are written, even in a language that has only the English words
 */
record Wording(Locale locale, SortedMap<String, String> texts) {
    static final List<String> LANGUAGES = List.of("en", "ko");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

    static Wording of(String languageTag) throws IOException {
        Locale locale = Locale.forLanguageTag(languageTag);
        String language = LANGUAGES.contains(locale.getLanguage()) ? locale.getLanguage() : "en";
        var properties = new Properties();
        properties.load(new StringReader(Resources.text("wording/" + language + ".properties")));
        SortedMap<String, String> texts = new TreeMap<>();
        properties.stringPropertyNames().forEach(key -> texts.put(key, properties.getProperty(key)));
        return new Wording(locale, texts);
    }

    String text(String key) {
        return requireNonNull(texts.get(key), key);
    }

    /** Fills each {@code {name}} with the value of that name. */
    String text(String key, Map<String, String> values) {
        return PLACEHOLDER
                .matcher(text(key))
                .replaceAll(name -> Matcher.quoteReplacement(requireNonNull(values.get(name.group(1)), key)));
    }

    /** Keeps every digit that the shop gave. */
    String money(BigDecimal amount, @Nullable String currency) {
        NumberFormat format = NumberFormat.getNumberInstance(locale);
        if (currency != null) {
            format = NumberFormat.getCurrencyInstance(locale);
            format.setCurrency(Currency.getInstance(currency));
        }
        format.setMaximumFractionDigits(Math.max(0, amount.scale()));
        format.setMinimumFractionDigits(Math.max(0, amount.scale()));
        return format.format(amount);
    }
}
