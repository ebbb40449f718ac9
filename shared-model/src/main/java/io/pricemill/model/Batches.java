package io.pricemill.model;

import java.util.ArrayList;
import java.util.List;

/** Cuts a list into parts of a bounded size. */
public final class Batches {
    private Batches() {}

    /** Views of the items, in order. Only the last may be shorter, and an empty list has none. */
    public static <T> List<List<T>> of(List<T> items, int size) {
        List<List<T>> batches = new ArrayList<>();
        for (int from = 0; from < items.size(); from += size) {
            batches.add(items.subList(from, Math.min(from + size, items.size())));
        }
        return batches;
    }
}
