package io.pricemill.acceptance.faults.injecting;

import java.time.Duration;

/**
 * One planned fault.
 *
 * @param after the time from its plan's start
 * @param lasts how long a process stays dead or frozen, or a disk full
 * @param choices seeds what is left to choose, such as the shop or the records
 */
public record Fault(Kind kind, Duration after, Duration lasts, int choices) {
    @Override
    public String toString() {
        return "%s after %d ms, for %d ms, choices %d".formatted(kind, after.toMillis(), lasts.toMillis(), choices);
    }
}
