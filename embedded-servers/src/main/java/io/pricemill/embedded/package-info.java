/** A real PostgreSQL server and a real Kafka broker, each durable, private and kept in one folder. */
@NullMarked
package io.pricemill.embedded;

import org.jspecify.annotations.NullMarked;
