package io.pricemill.matching.index;

import com.carrotsearch.hppc.IntArrayList;

/** Numbers each feature, and counts the offers that have it. */
final class Features {
    /** The number of every feature that no offer has had. */
    static final int UNKNOWN = 0;

    private static final int FIRST_SLOTS = 1_024;

    private final IntArrayList hashes = IntArrayList.from(0);
    private final IntArrayList counts = IntArrayList.from(0);
    /** Each number, in the first free slot from its hash on. A map would hold every hash a second time. */
    private int[] slots = new int[FIRST_SLOTS];

    /** Replaces each hash with its feature's number, and gives the same array. */
    int[] enter(int[] features) {
        for (int at = 0; at < features.length; at++) {
            int number = numberOf(features[at]);
            features[at] = number == UNKNOWN ? add(features[at]) : number;
        }
        return features;
    }

    private int add(int hash) {
        if (size() > slots.length / 4 * 3) {
            slots = new int[2 * slots.length];
            for (int number = UNKNOWN + 1; number < size(); number++) {
                slots[slotOf(hashOf(number))] = number;
            }
        }
        int number = size();
        slots[slotOf(hash)] = number;
        hashes.add(hash);
        counts.add(0);
        return number;
    }

    int numberOf(int hash) {
        return slots[slotOf(hash)];
    }

    private int slotOf(int hash) {
        int mask = slots.length - 1;
        int slot = hash & mask;
        while (slots[slot] != UNKNOWN && hashOf(slots[slot]) != hash) {
            slot = (slot + 1) & mask;
        }
        return slot;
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
