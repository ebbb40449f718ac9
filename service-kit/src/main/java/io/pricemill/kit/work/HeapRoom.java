package io.pricemill.kit.work;

import java.util.concurrent.Semaphore;

/**
 * Lets large pieces of work take turns, whichever services of a process they belong to, so that they do not fill its one
 * heap together. A holder must wait neither for more room nor for a shop.
 */
public final class HeapRoom {
    private static final int KIB = 1024;
    private static final int ALL_KIB =
            (int) Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / 4 / KIB);
    /** The limits on reading keep any one answer to about this. */
    private static final long MOST_FOR_AN_ANSWER = 256L << 20;

    private static final int PARSED_TO_RAW = 32;
    private static final Semaphore FREE_KIB = new Semaphore(ALL_KIB, true);

    private HeapRoom() {}

    /** Room that is taken until it is closed. For one thread at a time. */
    public static final class Claim implements AutoCloseable {
        private int kibibytes;

        /** Gives back what it has, and waits for this much. More than there is takes all. */
        public void renew(long bytes) throws InterruptedException {
            close();
            int wanted = inKibibytes(bytes);
            if (wanted > 0) {
                FREE_KIB.acquire(wanted);
                kibibytes = wanted;
            }
        }

        /** Like {@link #renew}, for work that is finished even when its thread is asked to stop. */
        public void renewUninterruptibly(long bytes) {
            close();
            int wanted = inKibibytes(bytes);
            if (wanted > 0) {
                FREE_KIB.acquireUninterruptibly(wanted);
                kibibytes = wanted;
            }
        }

        @Override
        public void close() {
            FREE_KIB.release(kibibytes);
            kibibytes = 0;
        }
    }

    /** What parsing an answer of this size may take. */
    public static long toParse(long bytes) {
        return Math.min(bytes, MOST_FOR_AN_ANSWER / PARSED_TO_RAW) * PARSED_TO_RAW;
    }

    /** What parsing may take where the size is not known, as of gzip data. */
    public static long toParseAnything() {
        return MOST_FOR_AN_ANSWER;
    }

    /** Small work needs no turn, and so does not wait behind large work. */
    private static int inKibibytes(long bytes) {
        return bytes < KIB * KIB ? 0 : (int) Math.min(ALL_KIB, bytes / KIB);
    }
}
