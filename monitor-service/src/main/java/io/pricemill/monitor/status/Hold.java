package io.pricemill.monitor.status;

import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.RunDifferences;
import io.pricemill.monitor.runs.HeldRun;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a run was held.
 *
 * @param waiting whether it can still be accepted or dismissed
 * @param differences null if it was held by a release that kept none
 */
public record Hold(
        RunRow run,
        boolean waiting,
        List<HoldReason> rules,
        @Nullable String cutOff,
        List<String> notes,
        @Nullable RunDifferences differences) {

    static Hold of(HeldRun held, boolean waiting) {
        return new Hold(RunRow.of(held.run()), waiting, held.rules(), held.cutOff(), held.notes(), held.differences());
    }
}
