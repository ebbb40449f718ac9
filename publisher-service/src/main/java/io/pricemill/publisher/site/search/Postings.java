package io.pricemill.publisher.site.search;

import java.util.stream.IntStream;

/** A list of products in id order, each as one small number: its distance from the one before, times 8, plus its weight. */
final class Postings {
    static final int HEAVIEST = 7;

    private final IntStream.Builder steps = IntStream.builder();
    private long lastId;
    private int size;

    void add(long id, int weight) {
        steps.add(Math.toIntExact((id - lastId) * (HEAVIEST + 1) + weight));
        lastId = id;
        size++;
    }

    int size() {
        return size;
    }

    /** May be called once. */
    int[] steps() {
        return steps.build().toArray();
    }
}
