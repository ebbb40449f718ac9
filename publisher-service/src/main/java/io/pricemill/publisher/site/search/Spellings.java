package io.pricemill.publisher.site.search;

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

    private final Map<String, Integer> products = new HashMap<>();

    void add(String word) {
        if (word.length() >= SHORTEST
                && word.length() <= LONGEST
                && word.chars().allMatch(Spellings::isSpelt)) {
            products.merge(word, 1, Integer::sum);
        }
    }

    Dictionary<SortedMap<String, Integer>> dictionary() {
        SortedMap<String, SortedMap<String, Integer>> byPair = new TreeMap<>();
        products.forEach((word, count) -> {
            for (int left = 0; left < 3; left++) {
                String pair = word.substring(0, left) + word.substring(left + 1, 3);
                byPair.computeIfAbsent(pair, first -> new TreeMap<>()).put(word, count);
            }
        });
        return new Dictionary<>(byPair, Map::size, words -> words);
    }

    /** Another number is another thing, and half a surrogate pair cannot be written. */
    private static boolean isSpelt(int character) {
        return !Character.isDigit(character) && !Character.isSurrogate((char) character);
    }
}
