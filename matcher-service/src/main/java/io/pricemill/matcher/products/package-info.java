/** The stored products, and the shell that loads them, asks for a decision and appends it. */
@NullMarked
package io.pricemill.matcher.products;

import org.jspecify.annotations.NullMarked;
