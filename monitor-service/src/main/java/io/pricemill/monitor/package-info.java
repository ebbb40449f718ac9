/** The monitor: schedules crawls, follows each run, watches heartbeats, and alerts. */
@NullMarked
package io.pricemill.monitor;

import org.jspecify.annotations.NullMarked;
