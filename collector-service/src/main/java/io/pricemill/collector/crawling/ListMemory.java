package io.pricemill.collector.crawling;

import io.pricemill.platforms.CutOff;

/**
 * The memory that runs hold while they wait for their shops: ids, addresses, and a page whose details are being fetched.
 * Each run has some of its own, so a small shop is never refused because of a large one. Thread-safe.
 */
final class ListMemory {
    private static final long OWN_BYTES = 8 << 20;

    private final long limit;
    private long taken;

    ListMemory(long limit) {
        this.limit = limit;
    }

    Share share() {
        return new Share();
    }

    private synchronized void take(long bytes) {
        if (taken + bytes > limit) {
            throw new CutOff("the shop's lists do not fit in the limit of " + (limit >> 20)
                    + " MiB, a quarter of Java's heap, that all running crawls share");
        }
        taken += bytes;
    }

    /** One run's part. For one thread. */
    final class Share implements AutoCloseable {
        private long kept;
        private long borrowed;

        /** Adds to what is held until the run ends. Throws {@link CutOff} if there is no more. */
        void keep(long bytes) {
            kept += bytes;
            holdBesides(0);
        }

        /** Sets what is held besides, until the next call of either method. */
        void holdBesides(long bytes) {
            long needed = Math.max(0, kept + bytes - OWN_BYTES);
            take(needed - borrowed);
            borrowed = needed;
        }

        @Override
        public void close() {
            take(-borrowed);
            borrowed = 0;
        }
    }
}
