/** What only one process may do at a time. */
@NullMarked
package io.pricemill.publisher.locks;

import org.jspecify.annotations.NullMarked;
