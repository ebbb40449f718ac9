/** Reads a shop as the operator's recipe says, wholly or field by field. */
@NullMarked
package io.pricemill.platforms.recipes;

import org.jspecify.annotations.NullMarked;
