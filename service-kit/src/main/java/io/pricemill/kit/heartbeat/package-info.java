/** A service's signs of life. */
@NullMarked
package io.pricemill.kit.heartbeat;

import org.jspecify.annotations.NullMarked;
