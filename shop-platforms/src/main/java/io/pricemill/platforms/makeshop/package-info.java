/** Makeshop (Korea) shops. */
@NullMarked
package io.pricemill.platforms.makeshop;

import org.jspecify.annotations.NullMarked;
