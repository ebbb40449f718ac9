package io.pricemill.platforms.reading;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Compares names by their words, whatever the case and punctuation. */
public final class Words {
    private static final Pattern GAPS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
    private static final Alphabet ASCII_WORDS = Alphabet.lettersDigitsAnd(" ");

    private Words() {}

    public static String folded(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        boolean isFolded = ASCII_WORDS.spells(lower) && !lower.contains("  ");
        return (isFolded ? lower : GAPS.matcher(lower).replaceAll(" ")).strip();
    }

    /** Whether every word of the phrase is in the text, in any order. */
    public static boolean containAll(String text, String phrase) {
        return List.of(folded(text).split(" ", -1))
                .containsAll(List.of(folded(phrase).split(" ", -1)));
    }

    public static boolean contain(String text, String phrase) {
        return (" " + folded(text) + " ").contains(" " + folded(phrase) + " ");
    }
}
