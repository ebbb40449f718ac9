/** Alerts: raised as events, queued in a table, and delivered to each channel. */
@NullMarked
package io.pricemill.monitor.alerts;

import org.jspecify.annotations.NullMarked;
