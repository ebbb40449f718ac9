/** Godomall shops. */
@NullMarked
package io.pricemill.platforms.godomall;

import org.jspecify.annotations.NullMarked;
