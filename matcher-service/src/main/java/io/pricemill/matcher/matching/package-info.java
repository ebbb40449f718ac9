/** Decides which offers are the same product. */
@NullMarked
package io.pricemill.matcher.matching;

import org.jspecify.annotations.NullMarked;
