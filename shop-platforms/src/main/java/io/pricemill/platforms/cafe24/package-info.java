/** Cafe24 shops. */
@NullMarked
package io.pricemill.platforms.cafe24;

import org.jspecify.annotations.NullMarked;
