/** The topics, and the connection to Kafka. */
@NullMarked
package io.pricemill.kit.broker;

import org.jspecify.annotations.NullMarked;
