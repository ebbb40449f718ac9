/** Replays a service's events, compares the result with its views, and mends them. */
@NullMarked
package io.pricemill.kit.rebuild;

import org.jspecify.annotations.NullMarked;
