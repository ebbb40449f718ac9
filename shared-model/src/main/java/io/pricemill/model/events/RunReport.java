package io.pricemill.model.events;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The facts of a judged run.
 *
 * @param count its distinct listings with a usable price
 * @param baseline the count that it was measured against; null before the shop's first release
 * @param cutOff why it stopped before the catalogue's end, or null if it is complete
 * @param notes what else the operator should know, such as skipped listings
 */
public record RunReport(
        Instant finishedAt,
        int count,
        @Nullable Integer baseline,
        @Nullable String cutOff,
        List<String> notes) {}
