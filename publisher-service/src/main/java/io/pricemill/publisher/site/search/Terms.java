package io.pricemill.publisher.site.search;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Turns text into what the index is keyed by. {@code words.js} must take a query apart in the same way. */
final class Terms {
    /** Thai, Hangul, kana and Han, in which a word need not follow a space. */
    private static final String UNSPACED = "\\u0e01-\\u0e4e\\u1100-\\u11ff\\u3041-\\u30fa\\u30fc\\u3400-\\u9fff";

    private static final Pattern WORD =
            Pattern.compile("[0-9]++(?:\\.[0-9]++){0,3}|[" + UNSPACED + "]++|[\\p{L}\\p{M}&&[^" + UNSPACED + "]]++");
    private static final Pattern UNSPACED_WORD = Pattern.compile("[" + UNSPACED + "]+");
    private static final Pattern SYLLABLE = Pattern.compile(".[\\u1160-\\u11ff\\p{M}]*");
    private static final Pattern ACCENT = Pattern.compile("[\\u0300-\\u036f]");
    private static final Pattern SYMBOL_OF_LETTERS = Pattern.compile("[™℠]");
    private static final Pattern THOUSANDS = Pattern.compile("[1-9][0-9]{0,2}(?:,[0-9]{3}){1,3}(?![0-9])");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("(?<=[0-9]),(?=[0-9])");
    private static final Pattern JOINER = Pattern.compile("(?<=\\p{L})['’`-](?=\\p{L})");

    /** Letters that Unicode does not take apart into a plain one and an accent. */
    private static final Map<String, String> PLAIN_LETTERS =
            Map.of("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "đ", "d", "ł", "l", "ı", "i", "ς", "σ");

    private static final Pattern SPECIAL_LETTER = Pattern.compile("[" + String.join("", PLAIN_LETTERS.keySet()) + "]");

    private final Set<String> terms = new HashSet<>();
    private final Set<String> words = new HashSet<>();

    /** A title, which is also found with its apostrophes and hyphens left out. */
    void addText(String text) {
        String plain = plain(text);
        addWords(split(plain));
        String joined = JOINER.matcher(plain).replaceAll("");
        if (!joined.equals(plain)) {
            addWords(split(joined));
        }
    }

    /** A brand, which is also found as one word, and by the brand filter. */
    void addBrand(String brand) {
        String key = brandKey(brand);
        addText(brand);
        addWords(split(key));
        terms.add("=" + key);
    }

    Set<String> terms() {
        return terms;
    }

    /** Whole words, against which typing mistakes are corrected. */
    Set<String> words() {
        return words;
    }

    /** The same for all spellings of a brand. */
    static String brandKey(String brand) {
        return String.join("", split(plain(brand)));
    }

    /** Unspaced words that follow each other are read as one, so that it does not matter where the spaces were. */
    private void addWords(List<String> found) {
        words.addAll(found);
        var run = new StringBuilder();
        for (String word : found) {
            if (UNSPACED_WORD.matcher(word).matches()) {
                run.append(word);
            } else {
                addSyllablePairs(run);
                run.setLength(0);
                terms.add(word);
            }
        }
        addSyllablePairs(run);
    }

    /** The last syllable stands alone, so that every syllable starts a term. */
    private void addSyllablePairs(CharSequence run) {
        if (run.isEmpty()) {
            return;
        }
        List<String> syllables =
                SYLLABLE.matcher(run).results().map(MatchResult::group).toList();
        for (int index = 0; index < syllables.size(); index++) {
            terms.add(String.join("", syllables.subList(index, Math.min(index + 2, syllables.size()))));
        }
    }

    /** NFKD also takes Hangul apart, so that a half-typed syllable is the start of the whole one. */
    private static String plain(String text) {
        String apart = Normalizer.normalize(SYMBOL_OF_LETTERS.matcher(text).replaceAll(" "), Normalizer.Form.NFKD);
        String bare = ACCENT.matcher(apart.toLowerCase(Locale.ROOT)).replaceAll("");
        String plain =
                SPECIAL_LETTER.matcher(bare).replaceAll(letter -> PLAIN_LETTERS.getOrDefault(letter.group(), ""));
        String ungrouped =
                THOUSANDS.matcher(plain).replaceAll(number -> number.group().replace(",", ""));
        return DECIMAL_COMMA.matcher(ungrouped).replaceAll(".");
    }

    private static List<String> split(String plain) {
        return WORD.matcher(plain).results().map(MatchResult::group).toList();
    }
}
