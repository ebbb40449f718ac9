package io.pricemill.monitor.runs;

import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.RunDifferences;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a run was held. The listings now and at the last release are the run's {@code count} and {@code baseline}.
 *
 * @param run as it stands now, so perhaps accepted or dismissed since
 * @param rules those that it broke; none if an older release held it, when only the run's own reason says why
 * @param cutOff why it stopped before the catalogue's end, or null
 * @param differences null if an older release held it
 */
public record HeldRun(
        Run run,
        List<HoldReason> rules,
        @Nullable String cutOff,
        List<String> notes,
        @Nullable RunDifferences differences) {}
