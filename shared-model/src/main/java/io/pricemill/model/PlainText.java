package io.pricemill.model;

import java.util.regex.Pattern;

/** Makes outside text safe to store and to print on one line. */
public final class PlainText {
    // Control characters break PostgreSQL (NUL) and steer terminals (ESC); half a surrogate pair is not text.
    private static final Pattern GAPS = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Z}]+");
    // Left open, one of these would reverse the price that follows a title.
    private static final Pattern DIRECTIONS = Pattern.compile("[\\u202a-\\u202e\\u2066-\\u2069]");

    private PlainText() {}

    /** Collapses white space and control characters, and cuts the text to at most {@code limit} UTF-16 units. */
    public static String oneLine(String text, int limit) {
        String spaced = isTidy(text)
                ? text
                : GAPS.matcher(DIRECTIONS.matcher(text).replaceAll("")).replaceAll(" ");
        return cut(spaced.strip(), limit);
    }

    /** Most text has no gap but single spaces, and this is many times faster than the pattern. */
    private static boolean isTidy(String text) {
        char previous = 0;
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            boolean isVisibleAscii = letter > ' ' && letter <= '~';
            if (!isVisibleAscii && (letter == ' ' ? previous == ' ' : mayBeGap(letter))) {
                return false;
            }
            previous = letter;
        }
        return true;
    }

    private static boolean mayBeGap(char letter) {
        return switch (Character.getType(letter)) {
            case Character.CONTROL, Character.FORMAT, Character.SURROGATE -> true;
            default -> Character.isSpaceChar(letter);
        };
    }

    /** Shortens text with an ellipsis, never inside a surrogate pair. */
    public static String cut(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        int end = Character.isHighSurrogate(text.charAt(limit - 2)) ? limit - 2 : limit - 1;
        return text.substring(0, end) + "…";
    }
}
