package io.pricemill.platforms.markup;

import java.util.Locale;
import java.util.regex.Pattern;

/** Compares names by their words, whatever the case and punctuation. */
final class Words {
    private static final Pattern GAPS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    private Words() {}

    static String folded(String text) {
        return GAPS.matcher(text.toLowerCase(Locale.ROOT)).replaceAll(" ").strip();
    }

    static boolean contain(String text, String phrase) {
        return (" " + folded(text) + " ").contains(" " + folded(phrase) + " ");
    }
}
