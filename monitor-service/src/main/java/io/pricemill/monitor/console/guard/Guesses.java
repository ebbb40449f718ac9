package io.pricemill.monitor.console.guard;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/** Counts each client's wrong passwords, and forgets them all once a minute. */
final class Guesses {
    static final int MOST = 10;
    static final Duration WINDOW = Duration.ofMinutes(1);

    private final Map<String, Integer> wrong = new HashMap<>();
    private final Clock clock;
    private Instant since;

    Guesses(Clock clock) {
        this.clock = clock;
        this.since = clock.instant();
    }

    synchronized void noteWrong(String client) {
        wrong.merge(client, 1, Integer::sum);
    }

    synchronized boolean areUsedUp(String client) {
        Instant now = clock.instant();
        if (Duration.between(since, now).abs().compareTo(WINDOW) >= 0) {
            wrong.clear();
            since = now;
        }
        return wrong.getOrDefault(client, 0) >= MOST;
    }
}
