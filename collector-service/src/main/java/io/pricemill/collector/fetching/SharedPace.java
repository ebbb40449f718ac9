package io.pricemill.collector.fetching;

import java.time.Duration;

/** Keeps each origin's pace among processes. A {@link Pacer} asks for one turn of an origin at a time. */
public interface SharedPace {
    /** For a process that shares with none. */
    SharedPace NONE = (origin, gap) -> new Hold() {
        @Override
        public boolean isKept() {
            return true;
        }

        @Override
        public void release(Duration rest) {}
    };

    /** Waits until no process is asking the origin, and none has for the gap. Throws as {@link Pacer#timeToWait} does. */
    Hold await(String origin, Duration gap) throws InterruptedException;

    /** The last request owes more than was known when it ended. */
    default void lengthenRest(String origin, Duration rest) {}

    /** One origin, closed to other processes. */
    interface Hold {
        /** False well before another process can take the origin. It never blocks. */
        boolean isKept();

        /** Opens the origin to others after the rest. It never throws. */
        void release(Duration rest);
    }
}
