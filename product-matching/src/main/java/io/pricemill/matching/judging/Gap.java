package io.pricemill.matching.judging;

import io.pricemill.matching.titles.Attribute;
import io.pricemill.matching.titles.Word;
import java.util.List;

/**
 * A run of a title's words that the other title lacks.
 *
 * @param before the word in front of it; empty at the title's start
 * @param after the word behind it; empty at the title's end
 * @param isCommon its words are all over the catalogue, as sales talk is
 */
record Gap(List<Word> words, String before, String after, boolean isCommon) {
    /** Whether it stands beside the same word as a gap in the other title. */
    boolean faces(Gap other) {
        return (!before.isEmpty() && before.equals(other.before)) || (!after.isEmpty() && after.equals(other.after));
    }

    Word first() {
        return words.get(0);
    }

    Word last() {
        return words.get(words.size() - 1);
    }

    /** In words, taking two syllables for one. */
    double length() {
        double length = 0;
        for (Word word : words) {
            length += word.kind() == Word.Kind.SYLLABLE ? 0.5 : 1;
        }
        return length;
    }

    /** Whether it has a whole word of a name, which is neither a number nor an attribute that may go unstated. */
    boolean isName() {
        double length = 0;
        for (Word word : words) {
            if (!word.isOptional() && !word.isNumber() && word.attribute() != Attribute.BRAND) {
                length += word.kind() == Word.Kind.SYLLABLE ? 0.5 : 1;
            }
        }
        return length >= 1;
    }

    boolean isRareName() {
        return !isCommon && isName();
    }

    boolean hasANumber() {
        for (Word word : words) {
            if (word.isNumber()) {
                return true;
            }
        }
        return false;
    }

    boolean has(Attribute attribute) {
        for (int at = 0; at < words.size(); at++) {
            if (words.get(at).attribute() == attribute) {
                return true;
            }
        }
        return false;
    }
}
