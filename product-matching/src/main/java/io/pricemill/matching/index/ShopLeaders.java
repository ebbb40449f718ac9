package io.pricemill.matching.index;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;

/** Keeps the few highest ranks of each shop, which is less work than sorting them all. */
final class ShopLeaders {
    private final int each;
    /** A shop's ranks lie together, rising, with zero for a free place. */
    private final long[] ranks;

    private final IntArrayList shops = new IntArrayList();

    ShopLeaders(int shopCount, int each) {
        this.each = each;
        ranks = new long[shopCount * each];
    }

    /** A rank is positive. */
    void offer(int shop, long rank) {
        int at = shop * each;
        if (rank <= ranks[at]) {
            return;
        }
        int highest = at + each - 1;
        if (ranks[highest] == 0) {
            shops.add(shop);
        }
        while (at < highest && ranks[at + 1] < rank) {
            ranks[at] = ranks[at + 1];
            at++;
        }
        ranks[at] = rank;
    }

    /** Moves what is kept to the start of {@code sorted}, rising, and gives how many that is. */
    int drainTo(long[] sorted) {
        int count = 0;
        while (!shops.isEmpty()) {
            int first = shops.removeLast() * each;
            for (int at = first; at < first + each; at++) {
                if (ranks[at] != 0) {
                    sorted[count++] = ranks[at];
                    ranks[at] = 0;
                }
            }
        }
        Arrays.sort(sorted, 0, count);
        return count;
    }
}
