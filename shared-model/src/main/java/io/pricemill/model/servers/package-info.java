/** How to reach Kafka and PostgreSQL. */
@NullMarked
package io.pricemill.model.servers;

import org.jspecify.annotations.NullMarked;
