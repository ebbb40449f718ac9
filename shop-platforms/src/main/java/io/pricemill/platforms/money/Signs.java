package io.pricemill.platforms.money;

import java.util.ArrayList;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds currency signs in plain text. */
final class Signs {
    private static final int LONGEST = 12;
    private static final Map<String, Sign> EXACT_CASE = new HashMap<>();
    private static final Map<String, Sign> ANY_CASE = new HashMap<>();

    static {
        for (Currency currency : Currency.getAvailableCurrencies()) {
            // Metals and test codes such as XXX have no minor unit.
            if (currency.getDefaultFractionDigits() >= 0) {
                EXACT_CASE.put(currency.getCurrencyCode(), sign(currency.getCurrencyCode(), false));
            }
        }
        for (Vocabulary.Entry entry : Vocabulary.read("signs.tsv")) {
            if (entry.spelling().startsWith("?")) {
                EXACT_CASE.put(entry.spelling().substring(1), sign(entry.meaning(), true));
            } else {
                ANY_CASE.put(entry.spelling(), sign(entry.meaning(), false));
            }
        }
    }

    private Signs() {}

    /** A sign and its place in the text. */
    record Found(Sign sign, int start, int end) {}

    /** Every sign in the text from left to right, each in its longest spelling. */
    static List<Found> in(String text) {
        List<Found> signs = new ArrayList<>();
        int position = 0;
        while (position < text.length()) {
            Found found = at(text, position);
            if (found == null) {
                position++;
            } else {
                signs.add(found);
                position = found.end();
            }
        }
        return signs;
    }

    private static @Nullable Found at(String text, int start) {
        boolean afterNumber = followsNumber(text, start);
        if (!afterNumber && Letters.insideWord(text, start)) {
            return null;
        }
        for (int end = Math.min(text.length(), start + LONGEST); end > start; end--) {
            // Korean, Chinese and Japanese attach further words to the sign: 5,000원부터.
            boolean mayRunOn = afterNumber && Letters.isEastAsian(text.charAt(end - 1));
            if (mayRunOn || !Letters.insideWord(text, end)) {
                Sign sign = spelled(text.substring(start, end));
                if (sign != null) {
                    return new Found(sign, start, end);
                }
            }
        }
        return null;
    }

    private static boolean followsNumber(String text, int position) {
        int before = position - 1;
        while (before >= 0 && Words.isScaleCharacter(text.charAt(before))) {
            before--;
        }
        return before >= 0 && Character.isDigit(text.charAt(before));
    }

    private static @Nullable Sign spelled(String spelling) {
        Sign exact = EXACT_CASE.get(spelling);
        return exact != null ? exact : ANY_CASE.get(spelling.toLowerCase(Locale.ROOT));
    }

    private static Sign sign(String meaning, boolean doubtful) {
        if (meaning.isEmpty()) {
            return new Sign(List.of(), null, doubtful);
        }
        List<String> codes = List.of(meaning.replace("*", "").split(" ", -1));
        boolean hasUsual = codes.size() == 1 || meaning.startsWith("*");
        return new Sign(codes, hasUsual ? codes.get(0) : null, doubtful);
    }
}
