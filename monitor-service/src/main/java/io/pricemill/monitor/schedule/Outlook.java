package io.pricemill.monitor.schedule;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How fresh a shop is, and what comes next.
 *
 * @param next null if the shop is paused; while a run is open, the slot after it
 * @param lastReleased the end of its newest released run, if it has one
 * @param stale whether it has gone without a released run for as long as its threshold for healing
 */
public record Outlook(@Nullable NextCrawl next, @Nullable Instant lastReleased, boolean stale) {}
