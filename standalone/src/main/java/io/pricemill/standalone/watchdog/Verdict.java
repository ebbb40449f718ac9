package io.pricemill.standalone.watchdog;

/**
 * What one look at {@code status.json} showed.
 *
 * @param detail worded to follow the file's address
 */
public record Verdict(State state, String detail) {

    /** How the site stands. */
    public enum State {
        FRESH,
        STALE,
        UNREACHABLE,
        /** It answers, but not with a time that can be believed. */
        UNREADABLE
    }

    public boolean isFresh() {
        return state == State.FRESH;
    }
}
