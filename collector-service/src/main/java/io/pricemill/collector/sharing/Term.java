package io.pricemill.collector.sharing;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/**
 * A lease as its holder knows it, between two renewals. It needs no database to run out.
 *
 * @param asked taken before the renewal was sent, so the lease outlasts the trust however slow the answer was
 */
record Term(UUID id, Clock clock, Instant asked, long askedNanos) {
    static final Duration LENGTH = Duration.ofSeconds(30);

    /** The rest of the length is for stopping, before anyone may take over. */
    static final Duration TRUSTED = Duration.ofSeconds(20);

    static Term fromNow(UUID id, Clock clock) {
        return new Term(id, clock, clock.instant(), System.nanoTime());
    }

    /** Both clocks must agree: the wall clock can be set back, and the other stands still while the machine sleeps. */
    boolean isTrusted() {
        return System.nanoTime() - askedNanos < TRUSTED.toNanos()
                && clock.instant().isBefore(asked.plus(TRUSTED));
    }
}
