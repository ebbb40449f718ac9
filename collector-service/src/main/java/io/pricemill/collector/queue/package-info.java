/** Shares crawls among collectors under leases, and runs them outside the Kafka listener. */
@NullMarked
package io.pricemill.collector.queue;

import org.jspecify.annotations.NullMarked;
