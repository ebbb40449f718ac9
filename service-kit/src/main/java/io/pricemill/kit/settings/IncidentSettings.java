package io.pricemill.kit.settings;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * When waiting becomes an incident, and how often the operator hears of one.
 *
 * @param staleAfter null to let it follow from the schedule, as {@link Thresholds} says
 * @param stuckAfter how long a run may stay open
 */
public record IncidentSettings(@Nullable Duration staleAfter, Duration stuckAfter, Duration remindEvery) {
    public static final IncidentSettings DEFAULTS = new IncidentSettings(null, Duration.ofDays(1), Duration.ofDays(1));
}
