package io.pricemill.publisher.site.content;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Which products are sizes of one another. It is all arrays, since a large catalogue has a million such products. */
final class Families {

    static final long NONE = -1;

    private static final int END = -1;

    private final long[] ids;

    /** For each product, the place in {@code ids} of its family's first, and of the next after itself. */
    private final int[] first;

    private final int[] next;

    /** The products' ids in order, and each one's family. */
    Families(long[] ids, long[] families) {
        this.ids = ids;
        first = new int[ids.length];
        next = new int[ids.length];
        long[] sorted = families.clone();
        Arrays.sort(sorted);
        int[] heads = new int[ids.length];
        Arrays.fill(heads, END);
        for (int place = ids.length - 1; place >= 0; place--) {
            int family = Arrays.binarySearch(sorted, families[place]);
            next[place] = heads[family];
            heads[family] = families[place] == NONE ? END : place;
        }
        Arrays.setAll(first, place -> heads[Arrays.binarySearch(sorted, families[place])]);
    }

    List<Long> othersThan(long id, int most) {
        List<Long> others = new ArrayList<>();
        for (int place = first[Arrays.binarySearch(ids, id)];
                place != END && others.size() < most;
                place = next[place]) {
            if (ids[place] != id) {
                others.add(ids[place]);
            }
        }
        return others;
    }
}
