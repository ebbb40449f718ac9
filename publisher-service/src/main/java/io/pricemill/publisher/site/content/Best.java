package io.pricemill.publisher.site.content;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Keeps the first few, in an order, of any number of items. The order must tell all items apart. */
public final class Best<T> {
    private final int limit;
    private final Comparator<? super T> order;
    private final NavigableSet<T> kept;
    private int offered;

    public Best(int limit, Comparator<? super T> order) {
        this.limit = limit;
        this.order = order;
        this.kept = new TreeSet<>(order);
    }

    public void offer(T item) {
        offered++;
        if (kept.size() == limit && order.compare(item, kept.last()) >= 0) {
            return;
        }
        kept.add(item);
        if (kept.size() > limit) {
            kept.pollLast();
        }
    }

    public List<T> items() {
        return List.copyOf(kept);
    }

    public int offered() {
        return offered;
    }
}
