package io.pricemill.matching.index;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;

/** Numbers each feature, and counts the offers that have it. */
final class Features {
    /** The number of every feature that no offer has had. */
    static final int UNKNOWN = 0;

    private final IntIntHashMap numbers = new IntIntHashMap();
    private final IntArrayList hashes = IntArrayList.from(0);
    private final IntArrayList counts = IntArrayList.from(0);

    /** Replaces each hash with its feature's number, and gives the same array. */
    int[] enter(int[] features) {
        for (int at = 0; at < features.length; at++) {
            int slot = numbers.indexOf(features[at]);
            if (numbers.indexExists(slot)) {
                features[at] = numbers.indexGet(slot);
            } else {
                numbers.indexInsert(slot, features[at], hashes.size());
                hashes.add(features[at]);
                features[at] = counts.size();
                counts.add(0);
            }
        }
        return features;
    }

    int numberOf(int hash) {
        return numbers.getOrDefault(hash, UNKNOWN);
    }

    void count(int[] features, int change) {
        for (int feature : features) {
            counts.buffer[feature] += change;
        }
    }

    int offersWith(int feature) {
        return counts.buffer[feature];
    }

    /** Unlike the number, it does not depend on the order in which offers came. */
    int hashOf(int feature) {
        return hashes.buffer[feature];
    }

    int size() {
        return counts.size();
    }
}
