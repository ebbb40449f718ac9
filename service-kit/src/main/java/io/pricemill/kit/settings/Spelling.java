package io.pricemill.kit.settings;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Matches what the operator typed against known words, and decides what may be quoted back. */
final class Spelling {
    // Short, and with nothing of an address about it: a webhook can land under any key by a slip of indentation.
    private static final Pattern HARMLESS =
            Pattern.compile("(?!.*(://|@|webhook))[^\\p{C}\\p{Zl}\\p{Zp}]{1,40}", Pattern.CASE_INSENSITIVE);

    private Spelling() {}

    static boolean mayQuote(String typed) {
        return HARMLESS.matcher(typed).matches();
    }

    /** Letter case makes no difference, and neither does _ for -. */
    static String fold(String word) {
        return word.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static Optional<String> find(String typed, Collection<String> words) {
        return words.stream().filter(word -> fold(word).equals(fold(typed))).findFirst();
    }

    /** "Did you mean …?" when a known word is only a slip away. */
    static Optional<String> suggest(String typed, Collection<String> words) {
        String folded = fold(typed);
        return words.stream()
                .filter(word -> Math.abs(word.length() - folded.length()) <= slipsAllowed(word))
                .filter(word -> distance(folded, fold(word)) <= slipsAllowed(word))
                .sorted()
                .min(Comparator.comparingInt(word -> distance(folded, fold(word))))
                .map(word -> "Did you mean " + word + "?");
    }

    private static int slipsAllowed(String word) {
        return word.length() <= 2 ? 1 : 2;
    }

    private static int distance(String from, String to) {
        int[] previous = IntStream.rangeClosed(0, to.length()).toArray();
        for (int row = 1; row <= from.length(); row++) {
            int[] current = new int[previous.length];
            current[0] = row;
            for (int column = 1; column < current.length; column++) {
                int replaced = previous[column - 1] + (from.charAt(row - 1) == to.charAt(column - 1) ? 0 : 1);
                current[column] = Math.min(replaced, Math.min(previous[column], current[column - 1]) + 1);
            }
            previous = current;
        }
        return previous[to.length()];
    }

    static boolean yesOrNo(String text) {
        return switch (fold(text)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw new BadValue("is neither true nor false. Write one of the two.");
        };
    }
}
