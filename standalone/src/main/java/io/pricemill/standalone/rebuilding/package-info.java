/** Rebuilds the views of all five services, and says what was wrong with them. */
@NullMarked
package io.pricemill.standalone.rebuilding;

import org.jspecify.annotations.NullMarked;
