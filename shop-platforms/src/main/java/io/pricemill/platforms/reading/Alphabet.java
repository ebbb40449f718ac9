package io.pricemill.platforms.reading;

/** A set of ASCII characters. It tells that a text is ordinary at a fraction of a pattern's cost. */
final class Alphabet {
    private static final int ASCII = 128;

    private final boolean[] members = new boolean[ASCII];

    private Alphabet() {}

    static Alphabet lettersDigitsAnd(String signs) {
        var alphabet = new Alphabet();
        for (char letter = 0; letter < ASCII; letter++) {
            alphabet.members[letter] = Character.isLetterOrDigit(letter) || signs.indexOf(letter) >= 0;
        }
        return alphabet;
    }

    boolean spells(String text) {
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (letter >= ASCII || !members[letter]) {
                return false;
            }
        }
        return true;
    }
}
