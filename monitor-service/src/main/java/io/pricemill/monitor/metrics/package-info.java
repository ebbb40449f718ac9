/** Each shop's freshness and verdicts, for Prometheus. */
@NullMarked
package io.pricemill.monitor.metrics;

import org.jspecify.annotations.NullMarked;
