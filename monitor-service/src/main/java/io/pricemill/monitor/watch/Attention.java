package io.pricemill.monitor.watch;

import java.time.Duration;
import java.time.Instant;

/**
 * For how long the monitor has followed the heartbeats without a break.
 *
 * @param afterBreak whether it began at the end of an outage or a sleep, and not at the monitor's start
 */
record Attention(Instant since, Instant lastLook, boolean heardNothing, boolean afterBreak) {
    /** A longer gap between two looks means that the database was away, this machine slept, or its clock was set. */
    private static final Duration LONGEST_BLINK = Duration.ofSeconds(10);

    /** After an outage, every task that it stopped is in trouble until its next try. */
    private static final Duration SETTLING = Duration.ofSeconds(30);

    static Attention from(Instant start) {
        return new Attention(start, start, false, false);
    }

    Attention look(Instant now, boolean hearsNothing) {
        // When the broker comes back, the services reconnect one by one.
        boolean brokerIsBack = heardNothing && !hearsNothing;
        boolean blinked = Duration.between(lastLook, now).abs().compareTo(LONGEST_BLINK) > 0;
        if (blinked || brokerIsBack) {
            // The first heartbeats after a start end no outage.
            boolean wasOutage = blinked || afterBreak || listened().compareTo(LONGEST_BLINK) > 0;
            return new Attention(now, now, hearsNothing, wasOutage);
        }
        return new Attention(since, now, hearsNothing, afterBreak);
    }

    Duration listened() {
        return Duration.between(since, lastLook);
    }

    /** Whether the troubles in heartbeats may still be those of the outage itself. */
    boolean isSettling() {
        return afterBreak && listened().compareTo(SETTLING) < 0;
    }
}
