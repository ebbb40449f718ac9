package io.pricemill.publisher.site.content;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Takes items a few hundred at a time, which spreads the cost of a query or of passing them to a thread. */
public final class Batching<T> implements Iterator<List<T>> {
    private static final int SIZE = 500;

    private final Iterator<T> items;

    public Batching(Iterator<T> items) {
        this.items = items;
    }

    @Override
    public boolean hasNext() {
        return items.hasNext();
    }

    @Override
    public List<T> next() {
        List<T> batch = new ArrayList<>(SIZE);
        do {
            batch.add(items.next());
        } while (batch.size() < SIZE && items.hasNext());
        return batch;
    }
}
