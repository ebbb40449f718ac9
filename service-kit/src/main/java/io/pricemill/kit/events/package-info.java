/** A service's event table: the source of its views, and its outbox to Kafka. */
@NullMarked
package io.pricemill.kit.events;

import org.jspecify.annotations.NullMarked;
