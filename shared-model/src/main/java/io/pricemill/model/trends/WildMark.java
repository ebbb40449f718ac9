package io.pricemill.model.trends;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Whether the point that a run gave an offer is wild.
 *
 * @param confirmedIn the run that saw a wild price for the second time, if any has
 */
public record WildMark(
        String id,
        long run,
        boolean wild,
        @Nullable Long confirmedIn,
        @Nullable Instant confirmedAt) {}
