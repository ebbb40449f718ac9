package io.pricemill.validator.timeline;

import io.pricemill.model.offers.ListedOffer;
import java.time.Instant;
import java.util.Map;
import java.util.Set;

/**
 * What one run found, whatever was released before it. A release holds only changes; this is what it takes to put the
 * run on top of a different past.
 *
 * @param offers all that the run saw, and perhaps some of {@code notSeen}
 * @param absent the offers that it looked for and did not find
 * @param readAll whether any other offer that it did not see was absent too
 */
public record Observation(
        long run,
        Instant at,
        Map<String, ListedOffer> offers,
        Set<String> notSeen,
        Set<String> absent,
        boolean readAll) {
    boolean saw(String id) {
        return offers.containsKey(id) && !notSeen.contains(id);
    }

    /** Not read is not removed, so an offer that the run knew nothing of is absent only if it left nothing unread. */
    boolean foundAbsent(String id) {
        return absent.contains(id) || (readAll && !notSeen.contains(id));
    }
}
