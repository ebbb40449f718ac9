/** Shops that answer as the real platforms do. */
@NullMarked
package io.pricemill.simulator.shops;

import org.jspecify.annotations.NullMarked;
