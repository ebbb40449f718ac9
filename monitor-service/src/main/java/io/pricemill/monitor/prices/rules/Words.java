package io.pricemill.monitor.prices.rules;

import java.text.Normalizer;
import java.util.BitSet;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Text without its case, accents, punctuation and spaces, and the places where its words began.
 *
 * @param edges where a word starts or ends. In Korean, Chinese and Japanese that may be after any character.
 * @param gaps where a space or punctuation stood
 */
record Words(String letters, BitSet edges, BitSet gaps) {
    private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036f\\p{Cf}]");
    private static final Pattern SIGNS = Pattern.compile("[™®©℠º°]");
    private static final String UNSPACED = "\\p{IsHangul}\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}ー";
    private static final Pattern WORD =
            Pattern.compile("\\d+(?:[.,]\\d+)*|[" + UNSPACED + "]|[\\p{L}\\p{M}\\p{Nd}&&[^\\d" + UNSPACED + "]]+");
    private static final Pattern UNSPACED_LETTER = Pattern.compile("[" + UNSPACED + "]");
    /** Keeps "5 100" from reading as 5100. */
    private static final char BETWEEN_NUMBERS = ' ';

    static Words of(String text) {
        var letters = new StringBuilder();
        var edges = new BitSet();
        var gaps = new BitSet();
        int lastEnd = -1;
        for (Matcher word = WORD.matcher(fold(text)); word.find(); lastEnd = word.end()) {
            gaps.set(letters.length(), word.start() != lastEnd);
            if (lastEnd >= 0
                    && Character.isDigit(letters.charAt(letters.length() - 1))
                    && Character.isDigit(word.group().charAt(0))) {
                letters.append(BETWEEN_NUMBERS);
            }
            edges.set(letters.length());
            letters.append(word.group().replace(',', '.'));
            edges.set(letters.length());
        }
        gaps.set(letters.length());
        return new Words(letters.toString(), edges, gaps);
    }

    /** Whether these letters stand here as whole words, however they are spaced. */
    boolean has(String phrase) {
        for (int at = letters.indexOf(phrase); at >= 0 && !phrase.isEmpty(); at = letters.indexOf(phrase, at + 1)) {
            if (edges.get(at) && edges.get(at + phrase.length())) {
                return true;
            }
        }
        return false;
    }

    boolean startsWith(String phrase) {
        return !phrase.isEmpty() && letters.startsWith(phrase) && edges.get(phrase.length());
    }

    /** Whether this place, which has no gap, is beside a character of a script that often goes without spaces. */
    boolean mayHideASpaceAt(int place) {
        return !gaps.get(place) && (isUnspaced(place - 1) || isUnspaced(place));
    }

    private boolean isUnspaced(int index) {
        return UNSPACED_LETTER.matcher(letters.substring(index, index + 1)).matches();
    }

    private static String fold(String text) {
        String parted = Normalizer.normalize(SIGNS.matcher(text).replaceAll(" "), Normalizer.Form.NFKD);
        return Normalizer.normalize(ACCENTS.matcher(parted).replaceAll(""), Normalizer.Form.NFC)
                // By way of capitals, so that ß meets ss.
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT)
                .replace("œ", "oe")
                .replace("æ", "ae")
                .replace('ø', 'o')
                .replace('ł', 'l')
                .replace('đ', 'd');
    }
}
