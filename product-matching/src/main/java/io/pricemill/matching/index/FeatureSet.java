package io.pricemill.matching.index;

/** Some of the features, a bit for each, ranked from zero so that a table of them needs no room for the others. */
final class FeatureSet {
    private static final int WORD_SHIFT = 6;

    private final long[] bits;
    /** How many members come before each word of bits, and at the end how many there are. */
    private final int[] before;

    /** The members may repeat. All are below {@code limit}. */
    FeatureSet(int limit, int[][] members) {
        bits = new long[(limit >> WORD_SHIFT) + 1];
        for (int[] some : members) {
            for (int feature : some) {
                bits[feature >> WORD_SHIFT] |= 1L << feature;
            }
        }
        before = new int[bits.length + 1];
        for (int word = 0; word < bits.length; word++) {
            before[word + 1] = before[word] + Long.bitCount(bits[word]);
        }
    }

    boolean contains(int feature) {
        return (bits[feature >> WORD_SHIFT] & 1L << feature) != 0;
    }

    /** How many members are less than this one. */
    int rankOf(int feature) {
        int word = feature >> WORD_SHIFT;
        return before[word] + Long.bitCount(bits[word] & ((1L << feature) - 1));
    }

    int size() {
        return before[bits.length];
    }
}
