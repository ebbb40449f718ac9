package io.pricemill.collector.crawling;

/** Counts failures in a row. */
final class Breaker {
    private final int limit;
    private int failuresInARow;

    Breaker(int limit) {
        this.limit = limit;
    }

    void succeeded() {
        failuresInARow = 0;
    }

    void failed() {
        failuresInARow++;
    }

    boolean isTripped() {
        return failuresInARow >= limit;
    }
}
