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

    /**
     * Waits until the origin is free, and has been for the gap.
     *
     * @throws CutOff if the origin has asked for a pause that is too long to wait out
     */
    Turn awaitTurn(Origin origin, Duration gap) throws InterruptedException {
        Lane lane = lanes.computeIfAbsent(origin, unused -> new Lane());
        lane.free.acquire();
        try {
            lane.awaitQuiet(origin, gap);
            return new Turn(lane, gap);
        } catch (InterruptedException | RuntimeException e) {
            lane.free.release();
            throw e;
        }
    }

    /** Whole minutes, rounded up. */
    static String inMinutes(Duration pause) {
        return pause.plusMinutes(1).minusNanos(1).toMinutes() + " minutes";
    }

    /** The right to make one request. Closing it marks the request's end. */
    static final class Turn implements AutoCloseable {
        private final Lane lane;
        private Duration rest;

        private Turn(Lane lane, Duration gap) {
            this.lane = lane;
            this.rest = gap;
        }

        /** Keeps everyone away from the origin for at least this long after the turn. */
        void pause(Duration length) {
            rest = longer(rest, length);
        }

        @Override
        public void close() {
            lane.used = true;
            lane.lastEndNanos = System.nanoTime();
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
            Duration owed = rest.minus(elapsed);
            if (owed.compareTo(longer(LONGEST_PAUSE, gap)) > 0) {
                throw new CutOff(origin + " has asked to be left alone for another " + inMinutes(owed));
            }
            TimeUnit.NANOSECONDS.sleep(longer(rest, gap).minus(elapsed).toNanos());
        }
    }

    static Duration longer(Duration one, Duration other) {
        return one.compareTo(other) >= 0 ? one : other;
    }
}
