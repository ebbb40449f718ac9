package io.pricemill.kit.settings;

import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;

/** When crawls start. The times are sorted and distinct, and there is at least one. */
public record ScheduleSettings(ZoneId zone, List<LocalTime> at) {}
