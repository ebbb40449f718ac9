/** The {@code pricemill} command. */
@NullMarked
package io.pricemill.standalone;

import org.jspecify.annotations.NullMarked;
