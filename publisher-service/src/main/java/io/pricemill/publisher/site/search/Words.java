package io.pricemill.publisher.site.search;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Takes text apart into plain words. {@code words.js} must take a query apart in the same way. */
final class Words {

    /** Thai, Hangul, kana and Han, in which a word need not follow a space. */
    private static final String UNSPACED = "\\u0e01-\\u0e4e\\u1100-\\u11ff\\u3041-\\u30fa\\u30fc\\u3400-\\u9fff";

    private static final Pattern WORD =
            Pattern.compile("[0-9]++(?:\\.[0-9]++){0,3}|[" + UNSPACED + "]++|[\\p{L}\\p{M}&&[^" + UNSPACED + "]]++");
    private static final Pattern UNSPACED_WORD = Pattern.compile("[" + UNSPACED + "]+");
    private static final Pattern SIMPLE = Pattern.compile("[\\p{ASCII}&&[^,]]*+");
    private static final Pattern ACCENT = Pattern.compile("[\\u0300-\\u036f]");
    private static final Pattern SYMBOL_OF_LETTERS = Pattern.compile("[™℠]");
    private static final Pattern THOUSANDS = Pattern.compile("[1-9][0-9]{0,2}(?:,[0-9]{3}){1,3}(?![0-9])");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("(?<=[0-9]),(?=[0-9])");
    private static final Pattern JOINER = Pattern.compile("(?<=\\p{L})['’`-](?=\\p{L})");

    /** Letters that Unicode does not take apart into a plain one and an accent. */
    private static final Map<String, String> PLAIN_LETTERS =
            Map.of("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "đ", "d", "ł", "l", "ı", "i", "ς", "σ");

    private static final Pattern SPECIAL_LETTER = Pattern.compile("[" + String.join("", PLAIN_LETTERS.keySet()) + "]");

    private Words() {}

    /** In a script that needs no spaces. */
    static boolean isUnspaced(String word) {
        return UNSPACED_WORD.matcher(word).matches();
    }

    /** With apostrophes and hyphens left out. */
    static String joined(String plain) {
        return JOINER.matcher(plain).replaceAll("");
    }

    /** NFKD also takes Hangul apart, so that a half-typed syllable is the start of the whole one. */
    static String plain(String text) {
        if (SIMPLE.matcher(text).matches()) {
            return text.toLowerCase(Locale.ROOT);
        }
        String apart = Normalizer.normalize(SYMBOL_OF_LETTERS.matcher(text).replaceAll(" "), Normalizer.Form.NFKD);
        String bare = ACCENT.matcher(apart.toLowerCase(Locale.ROOT)).replaceAll("");
        String plain =
                SPECIAL_LETTER.matcher(bare).replaceAll(letter -> PLAIN_LETTERS.getOrDefault(letter.group(), ""));
        String ungrouped =
                THOUSANDS.matcher(plain).replaceAll(number -> number.group().replace(",", ""));
        return DECIMAL_COMMA.matcher(ungrouped).replaceAll(".");
    }

    static List<String> split(String plain) {
        return WORD.matcher(plain).results().map(MatchResult::group).toList();
    }
}
