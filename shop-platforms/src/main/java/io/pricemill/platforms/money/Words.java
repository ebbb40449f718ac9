package io.pricemill.platforms.money;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Words that change what a number beside them means. */
enum Words {
    RANGE,
    FREE,
    FORMER,
    CURRENT,
    UNIT;

    private static final Set<Vocabulary.Entry> ENTRIES = new HashSet<>(Vocabulary.read("words.tsv"));
    private static final Map<String, BigDecimal> SCALES = new HashMap<>();

    static {
        for (Vocabulary.Entry entry : ENTRIES) {
            if (Character.isDigit(entry.meaning().charAt(0))) {
                SCALES.put(entry.spelling(), new BigDecimal(entry.meaning()));
            }
        }
    }

    boolean has(String word) {
        String role = name().toLowerCase(Locale.ROOT);
        return ENTRIES.contains(new Vocabulary.Entry(role, word.toLowerCase(Locale.ROOT)));
    }

    /** The factor that a word such as 만 or "million" stands for. */
    static @Nullable BigDecimal scale(String word) {
        // A capital K is a resolution, a carat or a currency more often than a thousand.
        return SCALES.get(word.length() == 1 ? word : word.toLowerCase(Locale.ROOT));
    }

    static boolean isScaleCharacter(char character) {
        return Letters.isEastAsian(character) && SCALES.containsKey(String.valueOf(character));
    }

    /** The word, or else the single character, that comes next after at most one space. */
    static String after(String text, int position) {
        int start = text.startsWith(" ", position) ? position + 1 : position;
        int end = Math.min(start + 1, text.length());
        while (Letters.insideWord(text, end)) {
            end++;
        }
        return text.substring(start, end);
    }

    /** The word that comes before, over any spaces and colons. */
    static String before(String text, int position) {
        int end = position;
        while (end > 0 && " :".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        int start = Math.max(end - 1, 0);
        while (Letters.insideWord(text, start)) {
            start--;
        }
        return text.substring(start, end);
    }
}
