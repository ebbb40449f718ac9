package io.pricemill.matching.titles;

import com.ibm.icu.text.Transliterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Lets Hangul meet Latin spellings of a name. Both are reduced to classes of consonants, which is what a Korean
 * spelling keeps of a foreign word: 소바쥬 and Sauvage are both SPS.
 */
public final class Sounds {
    private static final int MIN_SOUNDS = 2;
    private static final Map<String, String> HEARD = new ConcurrentHashMap<>();
    private static final List<Rule> LATIN = List.of(
            new Rule("gh(?=t|$)|(?<=[aeiou])r+(?![aeiouy])|(?<=[aeiou])re$", ""),
            new Rule("ph", "p"),
            new Rule("ds$|ts$", "s"),
            new Rule("t?ch|sh|th|c(?=[eiy])|d?g(?=[ey])|ti(?=on)|[zj]", "s"),
            new Rule("x", "ks"),
            new Rule("ng(?![aeiou])", "n"));
    private static final List<Rule> ROMANISED = List.of(new Rule("ch|j", "s"), new Rule("ng$", "n"));

    private record Rule(Pattern pattern, String sound) {
        Rule(String pattern, String sound) {
            this(Pattern.compile(pattern), sound);
        }
    }

    /** Loaded only for a catalogue with Hangul in it, since that takes a moment. */
    private static final class Icu {
        static final Transliterator TO_LATIN = Transliterator.getInstance("Hangul-Latin");
    }

    private Sounds() {}

    public static String of(Word word) {
        if (word.isNumber()) {
            return word.text();
        }
        String known = HEARD.get(word.text());
        if (known != null) {
            return known;
        }
        return HEARD.computeIfAbsent(
                word.text(), text -> word.kind() == Word.Kind.SYLLABLE ? ofSyllable(text) : classes(text, LATIN));
    }

    public static String of(List<Word> words) {
        var sounds = new StringBuilder();
        words.forEach(word -> append(sounds, of(word)));
        return sounds.toString();
    }

    /** French leaves a last S or T silent, and a Korean plural has no S. */
    static boolean agree(String korean, String latin) {
        return korean.equals(latin)
                || (korean.length() >= MIN_SOUNDS && (latin.equals(korean + "S") || latin.equals(korean + "T")));
    }

    private static String ofSyllable(String syllable) {
        String roman;
        synchronized (Icu.TO_LATIN) {
            roman = Icu.TO_LATIN.transliterate(syllable);
        }
        // At the end of a syllable, ㅅ is said as T.
        return roman.equals(syllable)
                ? syllable
                : classes(roman.endsWith("s") ? roman.substring(0, roman.length() - 1) + "t" : roman, ROMANISED);
    }

    private static String classes(String spelling, List<Rule> rules) {
        String said = spelling;
        for (Rule rule : rules) {
            said = rule.pattern().matcher(said).replaceAll(rule.sound());
        }
        var sounds = new StringBuilder();
        for (int at = 0; at < said.length(); at++) {
            char letter = said.charAt(at);
            append(
                    sounds,
                    switch (letter) {
                        case 'b', 'p', 'f', 'v' -> "P";
                        case 'c', 'g', 'k', 'q' -> "K";
                        case 'd', 't' -> "T";
                        case 'l', 'r' -> "L";
                        case 'm' -> "M";
                        case 'n' -> "N";
                        case 's' -> "S";
                        default -> "";
                    });
        }
        return sounds.toString();
    }

    /** A doubled sound counts once. */
    public static void append(StringBuilder sounds, String more) {
        for (int at = 0; at < more.length(); at++) {
            char sound = more.charAt(at);
            if (sounds.isEmpty() || sounds.charAt(sounds.length() - 1) != sound) {
                sounds.append(sound);
            }
        }
    }
}
