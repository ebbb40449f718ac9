/** Holds offers with their features, and finds the few pairs that are worth a comparison. */
@NullMarked
package io.pricemill.matching.index;

import org.jspecify.annotations.NullMarked;
