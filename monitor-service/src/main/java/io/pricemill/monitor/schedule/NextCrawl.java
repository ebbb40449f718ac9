package io.pricemill.monitor.schedule;

import io.pricemill.model.events.MonitorEvent.Cause;
import java.time.Instant;

/**
 * When a shop is next crawled without asking, and why.
 *
 * @param at never in the past, and within the shop's hours
 */
public record NextCrawl(Instant at, Cause cause) {}
