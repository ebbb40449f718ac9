/** Gauges that are read from PostgreSQL or Kafka, without letting either hold up a scrape. */
@NullMarked
package io.pricemill.kit.metrics;

import org.jspecify.annotations.NullMarked;
