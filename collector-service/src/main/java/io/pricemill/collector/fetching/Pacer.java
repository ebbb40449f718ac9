package io.pricemill.collector.fetching;

import io.pricemill.platforms.CutOff;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Gives out turns at each origin, one at a time and a gap apart. All of a process's runs share one. Thread-safe. */
public final class Pacer {
    static final Duration LONGEST_PAUSE = Duration.ofMinutes(30);

    private final Map<Origin, Lane> lanes = new ConcurrentHashMap<>();
    private final SharedPace shared;

    public Pacer() {
        this(SharedPace.NONE);
    }

    public Pacer(SharedPace shared) {
        this.shared = shared;
    }

    /**
     * Waits until the origin is free, and has been for the gap.
     *
     * @throws CutOff if the origin has asked for a pause that is too long to wait out
     */
    Turn awaitTurn(Origin origin, Duration gap) throws InterruptedException {
        Lane lane = lanes.computeIfAbsent(origin, unused -> new Lane());
        lane.free.acquire();
        try {
            if (lane.used && gap.compareTo(lane.rest) > 0) {
                // As after robots.txt: whoever takes over during this wait does not know the Crawl-delay yet.
                shared.lengthenRest(origin.toString(), gap);
            }
            lane.awaitQuiet(origin, gap);
            return new Turn(lane, shared.await(origin.toString(), gap), gap);
        } catch (InterruptedException | RuntimeException e) {
            lane.free.release();
            throw e;
        }
    }

    /**
     * What is left of the last request's rest or of the gap, whichever is longer; not positive once both have passed.
     *
     * @throws CutOff if the origin has asked for a pause that is too long to wait out
     */
    public static Duration timeToWait(String origin, Duration elapsed, Duration rest, Duration gap) {
        Duration owed = rest.minus(elapsed);
        if (owed.compareTo(longer(LONGEST_PAUSE, gap)) > 0) {
            throw new CutOff(origin + " has asked to be left alone for another " + inMinutes(owed));
        }
        return longer(rest, gap).minus(elapsed);
    }

    /** Whole minutes, rounded up. */
    static String inMinutes(Duration pause) {
        return pause.plusMinutes(1).minusNanos(1).toMinutes() + " minutes";
    }

    /** The right to make one request. Closing it marks the request's end. */
    static final class Turn implements AutoCloseable {
        private final Lane lane;
        private final SharedPace.Hold hold;
        private Duration rest;
        private volatile boolean lost;

        private Turn(Lane lane, SharedPace.Hold hold, Duration gap) {
            this.lane = lane;
            this.hold = hold;
            this.rest = gap;
        }

        /** Whether the request may begin, or go on. Once false, it stays so. */
        boolean isKept() {
            if (!hold.isKept()) {
                lost = true;
            }
            return !lost;
        }

        /** Keeps everyone away from the origin for at least this long after the turn. */
        void pause(Duration length) {
            rest = longer(rest, length);
        }

        @Override
        public void close() {
            // Handing the turn back takes a commit, which is part of the rest.
            lane.lastEndNanos = System.nanoTime();
            hold.release(rest);
            lane.used = true;
            lane.rest = rest;
            lane.free.release();
        }
    }

    /** Only the holder of {@code free} touches the other fields. */
    private static final class Lane {
        final Semaphore free = new Semaphore(1, true);
        boolean used;
        long lastEndNanos;

        /** What the last request owes. It also covers a new run's first request, made before Crawl-delay is known. */
        Duration rest = Duration.ZERO;

        void awaitQuiet(Origin origin, Duration gap) throws InterruptedException {
            if (!used) {
                return;
            }
            Duration elapsed = Duration.ofNanos(System.nanoTime() - lastEndNanos);
            TimeUnit.NANOSECONDS.sleep(
                    timeToWait(origin.toString(), elapsed, rest, gap).toNanos());
        }
    }

    static Duration longer(Duration one, Duration other) {
        return one.compareTo(other) >= 0 ? one : other;
    }
}
