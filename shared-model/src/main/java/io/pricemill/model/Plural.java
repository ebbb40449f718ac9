package io.pricemill.model;

import java.util.Locale;

/** A number with an English noun whose plural ends in s. */
public final class Plural {
    private Plural() {}

    /** As in "1 offer" and "1200 offers". */
    public static String of(long number, String noun) {
        return number + " " + inflected(noun, number);
    }

    /** As in "1,200 offers". */
    public static String grouped(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s", number, inflected(noun, number));
    }

    private static String inflected(String noun, long number) {
        return number == 1 ? noun : noun + "s";
    }
}
