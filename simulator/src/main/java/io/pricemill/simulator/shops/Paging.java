package io.pricemill.simulator.shops;

import java.util.ArrayList;
import java.util.List;

/**
 * How a shop cuts a list into pages.
 *
 * @param firstSizes the sizes of the first pages; later ones are as long as was asked
 * @param repeatsLast whether a page past the end is the last one again, instead of empty
 */
record Paging(List<Integer> firstSizes, boolean repeatsLast) {
    static final Paging REGULAR = new Paging(List.of(), false);

    <T> List<List<T>> pages(List<T> all, int limit) {
        List<List<T>> pages = new ArrayList<>();
        int from = 0;
        while (from < all.size()) {
            int size = pages.size() < firstSizes.size() ? Math.min(firstSizes.get(pages.size()), limit) : limit;
            int to = Math.min(from + size, all.size());
            pages.add(all.subList(from, to));
            from = to;
        }
        return pages;
    }

    /** One page, counted from 1. */
    <T> List<T> page(List<T> all, int limit, int number) {
        List<List<T>> pages = pages(all, limit);
        if (number <= pages.size()) {
            return pages.get(number - 1);
        }
        return repeatsLast && !pages.isEmpty() ? pages.get(pages.size() - 1) : List.of();
    }
}
