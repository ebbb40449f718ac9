package io.pricemill.model.events;

import io.pricemill.model.Coded;

/**
 * An operator's request to change what one run counts for.
 *
 * @param number unique over all shops, and higher for a later request
 */
public record Revision(long number, String shop, long run, Kind kind) {
    /** What is asked. */
    public enum Kind implements Coded {
        RETRACT,
        REREAD,
        /** Read it again, and release the new reading whatever the gate says. */
        REREAD_AND_ACCEPT
    }

    /** What the validator made of it. */
    public enum Result implements Coded {
        /** The run was its shop's newest and had no release yet, so the new reading is an ordinary one. */
        RELEASED,
        /** The shop's past is restated without the run, or with its new reading. */
        REVISED,
        /** The new reading broke a rule of the gate. */
        HELD,
        REFUSED
    }
}
