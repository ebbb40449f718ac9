package io.pricemill.validator.gate;

import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.Streak;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shop's newest judged run, while it is held.
 *
 * @param streak the agreeing runs that end with it; null if it is empty or cut off, or an older release held it
 */
public record Hold(
        long run,
        RunReport report,
        List<HoldReason> reasons,
        @Nullable Streak streak) {}
