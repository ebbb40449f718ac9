/** The operator's description of where a shop keeps its listings and their fields. */
@NullMarked
package io.pricemill.model.recipes;

import org.jspecify.annotations.NullMarked;
