package io.pricemill.matching.index;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.IntArrayList;
import io.pricemill.matching.titles.Attribute;
import io.pricemill.matching.titles.Dimension;
import io.pricemill.matching.titles.Measure;
import io.pricemill.matching.titles.Sounds;
import io.pricemill.matching.titles.Term;
import io.pricemill.matching.titles.Title;
import io.pricemill.matching.titles.Word;
import java.util.ArrayList;
import java.util.List;

/** A title's features, each as a hash. */
final class Hashes {
    private static final int GRAM = 1;
    private static final int WORD = 2;
    private static final int CODE = 3;
    private static final int NEIGHBOURS = 4;
    private static final int VARIANT = 5;
    private static final int SOUND = 6;
    private static final int WHOLE = 7;
    private static final int CODE_START = 8;
    private static final int CODE_START_LENGTH = 5;
    private static final int SOUNDS_IN_KEY = 2;
    private static final int LEADING_WORDS = 8;

    private Hashes() {}

    /** Runs of three characters, and for syllables, which each say more, of one and two as well. */
    static int[] grams(Title title) {
        String text = title.text();
        var grams = new IntArrayList(text.length());
        for (int at = 0; at < text.length(); at++) {
            char first = text.charAt(at);
            boolean syllable = first >= '\u3040';
            if (syllable || text.length() < 3) {
                grams.add(of(GRAM, first, 0));
            }
            if (at + 1 < text.length() && (syllable || text.charAt(at + 1) >= '\u3040')) {
                grams.add(of(GRAM, first << 16 | text.charAt(at + 1), 1));
            }
            if (at + 2 < text.length()) {
                grams.add(of(GRAM, first << 16 | text.charAt(at + 1), 2 + text.charAt(at + 2)));
            }
        }
        return grams.toArray();
    }

    static int[] words(Title title) {
        int[] words = new int[title.words().size()];
        for (int at = 0; at < words.length; at++) {
            words[at] = of(WORD, title.words().get(at).text().hashCode(), 0);
        }
        return words;
    }

    static int codeIn(String shop, String code) {
        return of(CODE, code.hashCode(), shop.hashCode() | 1);
    }

    /** Combinations, which stay rare in a catalogue so large that every word and gram is common. */
    static int[] keys(Title title, String shop) {
        var keys = new IntArrayList(32);
        for (String code : title.codes()) {
            keys.add(of(CODE, code.hashCode(), 0), codeIn(shop, code));
            keys.add(of(
                    CODE_START,
                    code.substring(0, Math.min(code.length(), CODE_START_LENGTH))
                            .hashCode(),
                    0));
        }
        List<Word> names = new ArrayList<>(title.words());
        names.removeIf(Word::isOptional);
        int variant = variant(title);
        int whole = 0;
        for (int at = 0; at < names.size(); at++) {
            int word = names.get(at).text().hashCode();
            whole += BitMixer.mix32(word);
            int before = at == 0 ? 0 : names.get(at - 1).text().hashCode();
            if (names.get(at).kind() == Word.Kind.SYLLABLE) {
                // Pairs of syllables are grams already, and one alone is too common to be a key.
                if (at < 2 * LEADING_WORDS && variant != 0) {
                    keys.add(of(VARIANT, before << 16 ^ word, variant));
                }
            } else if (at < LEADING_WORDS) {
                if (at > 0) {
                    keys.add(of(NEIGHBOURS, Math.min(word, before), Math.max(word, before)));
                }
                if (variant != 0) {
                    keys.add(of(VARIANT, word, variant));
                }
            }
        }
        keys.add(
                of(WHOLE, whole, 0),
                of(WHOLE, whole, variant + 1),
                of(SOUND, sounds(names, 0, Integer.MAX_VALUE).hashCode(), 0));
        if (!names.isEmpty() && names.get(0).attribute() == Attribute.BRAND) {
            keys.add(of(
                    SOUND,
                    sounds(names, 1, SOUNDS_IN_KEY).hashCode(),
                    names.get(0).text().hashCode()));
        }
        return keys.toArray();
    }

    private static int variant(Title title) {
        int variant = (int) title.pack().total() - 1;
        for (Measure measure : title.measures()) {
            // Coarse where units differ, so that a rounded conversion mostly falls in the same step.
            Dimension dimension = measure.dimension().comparedAs();
            boolean converted = dimension.isSize() || dimension == Dimension.CAPACITY || dimension == Dimension.LENGTH;
            long step = Math.round(converted ? Math.log1p(measure.amount()) * 4 : measure.amount() * 100);
            variant += of(VARIANT, dimension.label().hashCode(), (int) step);
        }
        for (Term term : title.terms()) {
            boolean chosen = term.attribute() == Attribute.COLOUR || term.attribute() == Attribute.FIT;
            variant += chosen ? BitMixer.mix32(term.name().hashCode()) : 0;
        }
        return variant;
    }

    private static String sounds(List<Word> words, int from, int most) {
        var sounds = new StringBuilder();
        for (int at = from; at < words.size() && sounds.length() < most; at++) {
            Sounds.append(sounds, Sounds.of(words.get(at)));
        }
        return sounds.substring(0, Math.min(most, sounds.length()));
    }

    private static int of(int kind, int first, int second) {
        return (int) BitMixer.mix64(BitMixer.mix64((long) first << 32 | kind) + second);
    }
}
