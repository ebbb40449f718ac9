/** Turns compared pairs into products. */
@NullMarked
package io.pricemill.matching.grouping;

import org.jspecify.annotations.NullMarked;
