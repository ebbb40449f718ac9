package io.pricemill.monitor.prices.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Words that must all be in a text, in any order, and with spaces added or left out on either side. */
final class Search {
    /** A stretch of the search between two places where it may be cut. */
    private record Piece(int start, int end, String letters) {}

    private final List<Piece> pieces = new ArrayList<>();
    private final int length;

    Search(Words words) {
        length = words.letters().length();
        int[] cuts = IntStream.rangeClosed(0, length)
                .filter(place -> words.gaps().get(place) || words.mayHideASpaceAt(place))
                .toArray();
        for (int first = 0; first < cuts.length; first++) {
            for (int last = first + 1; last < cuts.length; last++) {
                int start = cuts[first];
                int end = cuts[last];
                // One syllable out of a longer word is found almost anywhere.
                if (end - start > 1 || (words.gaps().get(start) && words.gaps().get(end))) {
                    pieces.add(new Piece(
                            start, end, words.letters().substring(start, end).strip()));
                }
            }
        }
    }

    /** Whether pieces that the text has make up the whole search. */
    boolean isIn(Words text) {
        var reached = new BitSet();
        reached.set(0);
        for (Piece piece : pieces) {
            if (piece.start() >= reached.length()) {
                return false;
            }
            if (reached.get(piece.start()) && text.has(piece.letters())) {
                reached.set(piece.end());
            }
        }
        return length > 0 && reached.get(length);
    }
}
