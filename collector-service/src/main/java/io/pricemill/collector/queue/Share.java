package io.pricemill.collector.queue;

import java.util.List;

/** Whether a collector takes another crawl. It leaves what the others need to become as busy as it is. */
final class Share {
    private Share() {}

    /** {@code own} and {@code others} count running crawls; {@code waiting} counts those that could start now. */
    static boolean hasRoom(int own, List<Integer> others, int waiting) {
        int leftForOthers =
                others.stream().mapToInt(other -> Math.max(0, own - other)).sum();
        return waiting > leftForOthers;
    }
}
