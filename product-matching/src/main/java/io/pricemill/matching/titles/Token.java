package io.pricemill.matching.titles;

import org.jspecify.annotations.Nullable;

/**
 * A run of letters or of digits.
 *
 * @param gap what parts it from the token before: {@link #GLUED}, a space, or the mark between them
 * @param term the vocabulary's entry that it spells
 */
record Token(String text, Kind kind, char gap, @Nullable Term term) {
    static final char GLUED = 0;

    enum Kind {
        LETTERS,
        /** Hangul, kana or Chinese characters, in which spaces come and go. */
        SYLLABLES,
        NUMBER,
        /** A mark that can be a unit or a multiplier. */
        SIGN
    }

    boolean isNumber() {
        return kind == Kind.NUMBER;
    }

    /** Whether it continues the token before, as the parts of {@code WH-1000XM5/B} do. */
    boolean isAttached() {
        return gap == GLUED || gap == '-' || gap == '/' || gap == '.' || gap == '_';
    }

    boolean is(String spelling) {
        return text.equals(spelling);
    }

    Token part(int from, int to) {
        return from == 0 && to == text.length()
                ? this
                : new Token(text.substring(from, to), kind, from == 0 ? gap : GLUED, null);
    }
}
