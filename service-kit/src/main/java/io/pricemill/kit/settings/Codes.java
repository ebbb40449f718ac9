package io.pricemill.kit.settings;

import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Collection;
import java.util.Currency;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Reads values that come from a list, in any letter case. */
final class Codes {
    private static final int LONGEST_LANGUAGE_CODE = 3;

    private Codes() {}

    static String currency(String text) {
        List<String> codes = Currency.getAvailableCurrencies().stream()
                // Gold and "no currency" have ISO codes too, but no minor unit.
                .filter(currency -> currency.getDefaultFractionDigits() >= 0)
                .map(Currency::getCurrencyCode)
                .toList();
        return Spelling.find(text, codes)
                .orElseThrow(
                        () -> new BadValue("is not a currency. Write its ISO 4217 code, such as USD, EUR or KRW."));
    }

    static ZoneId zone(String text) {
        Set<String> names = ZoneId.getAvailableZoneIds();
        try {
            return ZoneId.of(Spelling.find(text, names).orElse(text.toUpperCase(Locale.ROOT)));
        } catch (DateTimeException e) {
            String cure = Spelling.suggest(
                            text,
                            names.stream().filter(name -> name.contains("/")).toList())
                    .orElse("Write its IANA name, such as Asia/Seoul, America/New_York or UTC.");
            throw new BadValue("is not a time zone. " + cure);
        }
    }

    static String language(String text) {
        return languageTag(text.replace('_', '-'))
                .filter(locale -> !locale.getLanguage().isEmpty())
                .filter(locale -> locale.getLanguage().length() <= LONGEST_LANGUAGE_CODE)
                .map(Locale::toLanguageTag)
                .orElseThrow(() -> new BadValue("is not a language code. Write one like en, ko or pt-BR."));
    }

    static String platform(String text, Collection<String> names) {
        if (names.isEmpty()) {
            return Spelling.fold(text);
        }
        return Spelling.find(text, names).orElseThrow(() -> {
            String guess = Spelling.suggest(text, names).map(hint -> hint + " ").orElse("");
            return new BadValue("is not a platform. " + guess + "Write one of "
                    + String.join(", ", new TreeSet<>(names)) + ", or leave the key out to have it detected.");
        });
    }

    private static Optional<Locale> languageTag(String tag) {
        try {
            return Optional.of(new Locale.Builder().setLanguageTag(tag).build());
        } catch (IllformedLocaleException e) {
            return Optional.empty();
        }
    }

    static String encoding(String text) {
        try {
            Charset.forName(text);
            return text;
        } catch (IllegalArgumentException unknown) {
            throw new BadValue("is not a known encoding. Write one like utf-8, cp949 or windows-1252.");
        }
    }
}
