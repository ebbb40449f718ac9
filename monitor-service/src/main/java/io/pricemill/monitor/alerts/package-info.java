/** Alerts: raised as events, queued in a table, and delivered to Discord. */
@NullMarked
package io.pricemill.monitor.alerts;

import org.jspecify.annotations.NullMarked;
