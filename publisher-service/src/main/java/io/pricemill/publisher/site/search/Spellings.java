package io.pricemill.publisher.site.search;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The words that a mistyped one may have meant, with how many products have each. A word is filed under each pair of its
 * first three letters, since one mistake leaves at least one of those pairs whole.
 */
final class Spellings {
    private static final int SHORTEST = 4;
    private static final int LONGEST = 30;

    private Spellings() {}

    static Dictionary<SortedMap<String, Integer>> of(Collection<Term> terms) {
        Map<String, SortedMap<String, Integer>> byPair = new HashMap<>();
        for (Term term : terms) {
            String word = term.text();
            if (term.wholeWordIn() > 0 && canBeMistyped(word)) {
                for (int left = 0; left < 3; left++) {
                    String pair = word.substring(0, left) + word.substring(left + 1, 3);
                    byPair.computeIfAbsent(pair, first -> new TreeMap<>()).put(word, term.wholeWordIn());
                }
            }
        }
        return new Dictionary<>(new TreeMap<>(byPair), Map::size, words -> words);
    }

    private static boolean canBeMistyped(String word) {
        return word.length() >= SHORTEST
                && word.length() <= LONGEST
                && word.chars().allMatch(Spellings::isSpelt);
    }

    /** Another number is another thing, and half a surrogate pair cannot be written. */
    private static boolean isSpelt(int character) {
        return !Character.isDigit(character) && !Character.isSurrogate((char) character);
    }
}
