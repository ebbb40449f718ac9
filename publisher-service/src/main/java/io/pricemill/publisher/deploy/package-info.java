/** Puts a rendered site where it is served from. */
@NullMarked
package io.pricemill.publisher.deploy;

import org.jspecify.annotations.NullMarked;
