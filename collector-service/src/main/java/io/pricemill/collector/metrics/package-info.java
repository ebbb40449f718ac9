/** Counts each shop's requests, retries and waits. */
@NullMarked
package io.pricemill.collector.metrics;

import org.jspecify.annotations.NullMarked;
